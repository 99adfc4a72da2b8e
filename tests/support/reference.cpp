#include "support/reference.hpp"

#include <algorithm>
#include <cmath>

namespace wend::test {
namespace {

using Real = Reference::Real;
using Curve = Reference::Curve;

struct Pair {
    Real x;
    Real y;

    [[nodiscard]] Real size() const { return std::sqrt(x * x + y * y); }
    [[nodiscard]] Vec2 narrowed() const { return {static_cast<double>(x), static_cast<double>(y)}; }
};

Pair point(const Curve& c, Real t) {
    return {c.x[0] + t * (c.x[1] + t * (c.x[2] + t * c.x[3])),
            c.y[0] + t * (c.y[1] + t * (c.y[2] + t * c.y[3]))};
}

Pair velocity(const Curve& c, Real t) {
    return {c.x[1] + t * (2 * c.x[2] + 3 * t * c.x[3]), c.y[1] + t * (2 * c.y[2] + 3 * t * c.y[3])};
}

Real speed(const Curve& c, Real t) { return velocity(c, t).size(); }

Pair direction(const Curve& c, Real t) {
    const Pair v = velocity(c, t);
    return {v.x / v.size(), v.y / v.size()};
}

Real curvature(const Curve& c, Real t) {
    const Pair v = velocity(c, t);
    const Real bend = v.x * (2 * c.y[2] + 6 * t * c.y[3]) - v.y * (2 * c.x[2] + 6 * t * c.x[3]);
    return bend / (v.size() * v.size() * v.size());
}

/// Five-point Gauss-Legendre, whose nodes have a closed form.
Real arc(const Curve& c, Real t0, Real t1) {
    static const Real inner = std::sqrt(5 - 2 * std::sqrt(10.0L / 7)) / 3;
    static const Real outer = std::sqrt(5 + 2 * std::sqrt(10.0L / 7)) / 3;
    static const Real skew = 13 * std::sqrt(70.0L);
    const Real middle = (t0 + t1) / 2;
    const Real half = (t1 - t0) / 2;
    const auto both = [&](Real node) {
        return speed(c, middle - half * node) + speed(c, middle + half * node);
    };
    return half *
           (512 * speed(c, middle) + (322 + skew) * both(inner) + (322 - skew) * both(outer)) / 900;
}

/// The local minima of `f` inside (0, 1): bracketed on a grid, then narrowed by thirds.
template <class Function>
std::vector<Real> minima(const Function& f) {
    constexpr int cells = 200;
    const auto on_grid = [&](int i) { return i < 0 || i > cells ? HUGE_VALL : f(Real(i) / cells); };
    std::vector<Real> found;
    for (int i = 0; i <= cells; ++i) {
        if (on_grid(i) >= on_grid(i - 1) || on_grid(i) > on_grid(i + 1)) continue;
        Real low = Real(std::max(i - 1, 0)) / cells;
        Real high = Real(std::min(i + 1, cells)) / cells;
        while (high - low > 1e-17L) {
            const Real third = (high - low) / 3;
            if (f(low + third) < f(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        found.push_back(low);
    }
    return found;
}

Curve curve_between(const Knot& from, const Knot& to) {
    const Pair chord{Real(to.at.x) - from.at.x, Real(to.at.y) - from.at.y};
    const auto second = [](Real span, Real out, Real in) { return 3 * (span + in) - 6 * out; };
    const auto third = [](Real span, Real out, Real in) { return 3 * (out - in) - 2 * span; };
    return {{from.at.x, 3.0L * from.out.x, second(chord.x, from.out.x, to.in.x),
             third(chord.x, from.out.x, to.in.x)},
            {from.at.y, 3.0L * from.out.y, second(chord.y, from.out.y, to.in.y),
             third(chord.y, from.out.y, to.in.y)}};
}

/// The radius of the bend at `t`, or 0 if the curve stops there.
double radius_at(const Curve& c, Real t) {
    return speed(c, t) < 1e-9L ? 0 : static_cast<double>(1 / std::abs(curvature(c, t)));
}

}  // namespace

Reference::Reference(const Path& path) {
    const std::size_t count = path.knots.size();
    for (std::size_t i = 0; i + (path.closed ? 0 : 1) < count; ++i) {
        curves_.push_back(curve_between(path.knots[i], path.knots[(i + 1) % count]));
    }
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        const Curve& curve = curves_[i];
        const Pair before = direction(curves_[(i + curves_.size() - 1) % curves_.size()], 1);
        const Pair after = direction(curve, 0);
        const bool joins_smoothly = Pair{after.x - before.x, after.y - before.y}.size() < 1e-9L;
        const bool is_corner = !joins_smoothly && (i > 0 || path.closed);
        landmarks_.push_back({length(), is_corner ? 0 : radius_at(curve, 0)});

        std::vector<Real> cuts = minima([&](Real t) { return speed(curve, t); });
        cuts.push_back(1);
        Real from = 0;
        for (const Real to : cuts) {
            integrate(i, from, to, 0);
            landmarks_.push_back({length(), radius_at(curve, to)});
            from = to;
        }
    }
}

void Reference::integrate(std::size_t segment, Real t0, Real t1, int depth) {
    const Curve& curve = curves_[segment];
    const Real middle = (t0 + t1) / 2;
    const Real halves = arc(curve, t0, middle) + arc(curve, middle, t1);
    const Real size = speed(curve, 0.2L) + speed(curve, 0.7L);
    if (depth < 2 || (depth < 40 && std::abs(halves - arc(curve, t0, t1)) > 1e-15L * size)) {
        integrate(segment, t0, middle, depth + 1);
        integrate(segment, middle, t1, depth + 1);
    } else if (halves > 0) {
        leaves_.push_back({segment, t0, t1, length_});
        length_ += halves;
    }
}

Reference::Truth Reference::at(double s) const {
    const auto after = std::ranges::upper_bound(leaves_, Real(s), {}, &Leaf::start);
    const Leaf& leaf = after == leaves_.begin() ? leaves_.front() : after[-1];
    const Curve& curve = curves_[leaf.segment];
    Real low = leaf.t0;
    Real high = leaf.t1;
    for (int round = 0; round < 44; ++round) {
        const Real middle = (low + high) / 2;
        (leaf.start + arc(curve, leaf.t0, middle) < s ? low : high) = middle;
    }
    const Real t = (low + high) / 2;
    return {point(curve, t).narrowed(), direction(curve, t).narrowed(),
            static_cast<double>(curvature(curve, t))};
}

double Reference::distance_at(std::size_t segment, double t) const {
    for (const Leaf& leaf : leaves_) {
        if (leaf.segment > segment) return static_cast<double>(leaf.start);
        if (leaf.segment == segment && t <= leaf.t1) {
            return static_cast<double>(leaf.start + arc(curves_[segment], leaf.t0, t));
        }
    }
    return length();
}

double Reference::gap_to(Vec2 target) const {
    Real least = HUGE_VALL;
    for (const Curve& curve : curves_) {
        const auto gap = [&](Real t) {
            const Pair p = point(curve, t);
            return Pair{p.x - target.x, p.y - target.y}.size();
        };
        for (const Real t : minima(gap)) least = std::min(least, gap(t));
    }
    return static_cast<double>(least);
}

std::vector<double> Reference::landmarks() const {
    std::vector<double> distances(landmarks_.size());
    std::ranges::transform(landmarks_, distances.begin(), &Landmark::s);
    return distances;
}

bool Reference::is_near_sharp(double s, double reach, double radius) const {
    return std::ranges::any_of(landmarks_, [&](const Landmark& mark) {
        return std::abs(mark.s - s) < reach && mark.radius < radius;
    });
}

}  // namespace wend::test

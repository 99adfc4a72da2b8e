#include "shaping/knot_pair.hpp"

#include <algorithm>

#include "shaping/curvature_solver.hpp"

namespace wend::detail {
namespace {

/// Cutting a cubic makes it a B-spline with more control points. The third from either end sets the
/// curvature there and has no effect on the direction, and the pieces are C2 wherever it is put.
class CurvatureSetter {
public:
    CurvatureSetter(const KnotPair& segment, const EndCurvatures& wanted)
        : segment_(segment),
          wanted_(wanted),
          start_normal_(segment.from.out.normalized().perpendicular()),
          end_normal_((-segment.to.in).normalized().perpendicular()) {
        if (wanted.start) {
            start_lift_ =
                1.5 * (*wanted.start - segment.start_curvature()) * square(segment.from.out);
        }
        if (wanted.end) {
            end_lift_ = 1.5 * (*wanted.end - segment.end_curvature()) * square(segment.to.in);
        }
    }

    /// How far from each end to cut, as shares of `t`, for a control point to move by about `most`.
    [[nodiscard]] double start_share(double most) const { return share(start_lift_, most); }
    [[nodiscard]] double end_share(double most) const { return share(end_lift_, most); }

    /// One control point has to serve both ends. Empty if it would move by more than `most`.
    [[nodiscard]] std::vector<KnotPair> cut_once(double t, double most) const {
        const double at_start = start_lift_ * t;
        const double at_end = end_lift_ * (1 - t);
        Vec2 shift = start_normal_ * at_start + end_normal_ * at_end;
        if (wanted_.start && wanted_.end) {
            shift = (start_normal_ * at_end - end_normal_ * at_start).perpendicular() /
                    cross(start_normal_, end_normal_);
        }
        if (!(norm(shift) <= most)) return {};
        const Vec2 middle = blossom(0, t, 1) + shift;
        const Knot knot =
            knot_between(mix(blossom(0, 0, t), middle, t), mix(middle, blossom(t, 1, 1), t), t);
        return {{start(t), knot}, {knot, end(t)}};
    }

    [[nodiscard]] std::vector<KnotPair> cut_twice(double s, double t) const {
        const Vec2 early = blossom(0, s, t) + start_normal_ * (start_lift_ * s * t);
        const Vec2 late = blossom(s, t, 1) + end_normal_ * (end_lift_ * (1 - s) * (1 - t));
        const double rest = (t - s) / (1 - s);
        const Knot first =
            knot_between(mix(blossom(0, 0, s), early, s / t), mix(early, late, s), s / t);
        const Knot second =
            knot_between(mix(early, late, t), mix(late, blossom(t, 1, 1), rest), rest);
        return {{start(s), first}, {first, second}, {second, end(t)}};
    }

private:
    static double share(double lift, double most) {
        return 3 * most < std::abs(lift) ? most / std::abs(lift) : 1.0 / 3;
    }

    /// From the start of the segment.
    [[nodiscard]] Vec2 blossom(double a, double b, double c) const {
        const Vec2 far_tip = segment_.chord() + segment_.to.in;
        const Vec2 middle = mix(segment_.from.out, far_tip, a);
        return mix(mix(segment_.from.out * a, middle, b),
                   mix(middle, mix(far_tip, segment_.chord(), a), b), c);
    }

    [[nodiscard]] Knot knot_between(Vec2 in_tip, Vec2 out_tip, double share) const {
        const Vec2 across = out_tip - in_tip;
        return {segment_.from.at + mix(in_tip, out_tip, share), across * -share,
                across * (1 - share), KnotMode::aligned};
    }

    [[nodiscard]] Knot start(double cut) const {
        Knot knot = segment_.from;
        knot.out = knot.out * cut;
        return knot;
    }

    [[nodiscard]] Knot end(double cut) const {
        Knot knot = segment_.to;
        knot.in = knot.in * (1 - cut);
        return knot;
    }

    KnotPair segment_;
    EndCurvatures wanted_;
    Vec2 start_normal_;
    Vec2 end_normal_;
    // How far the control points would have to move sideways if there were no cut.
    double start_lift_ = 0;
    double end_lift_ = 0;
};

/// Far from the origin, rounding the new knots is enough to spoil G2. Their handles make up for it.
void settle_pieces(std::vector<KnotPair>& pieces, const EndCurvatures& wanted,
                   const ShapeRules& rules, double size) {
    double jump = wanted.start ? std::abs(pieces.front().start_curvature() - *wanted.start) : 0;
    if (wanted.end) jump += std::abs(pieces.back().end_curvature() - *wanted.end);
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        jump += std::abs(pieces[i].start_curvature() - pieces[i - 1].end_curvature());
    }
    if (jump * size <= 1e-9) return;

    constexpr LengthRange slightly{0.9, 1.1};
    std::vector<JoinGoal> goals(pieces.size() + 1, {0.0, false, 0.1, slightly, slightly});
    goals.front() = {.jump = wanted.start, .out = slightly};
    goals.back() = {.jump = wanted.end ? std::optional(-*wanted.end) : std::nullopt,
                    .in = slightly};
    // A straight way back closes the ring, so that the jumps at the ends are their curvatures.
    pieces.push_back({{.at = pieces.back().to.at}, {.at = pieces.front().from.at}});
    std::vector<ShapeRules> all_rules(pieces.size(), rules);
    all_rules.back() = {.may_loop = true, .least_pace = 0};
    match_curvatures(pieces, all_rules, goals);
    pieces.pop_back();
}

}  // namespace

double KnotPair::length() const { return Cubic{{}, from.out, chord() + to.in, chord()}.length(); }

bool KnotPair::keeps_to(Vec2 axis) const {
    const double first = dot(from.out, axis);
    const double last = -dot(to.in, axis);
    const double whole = dot(chord(), axis);
    if (first < 0 || last < 0 || whole < 0) return false;
    const double rounding = 1e-12 * whole + 4e-16 * std::abs(dot(from.at, axis));
    return whole - first - last >= -std::sqrt(first * last) - rounding;
}

bool KnotPair::has_loop() const {
    // Two parameters give one point if their sum and product solve two linear equations.
    const Hodograph curve = shape();
    const Vec2 c1 = curve.velocity(0);
    const Vec2 c2 = curve.acceleration(0) / 2;
    const Vec2 c3 = curve.jerk() / 6;
    const double area = cross(c2, c3);
    if (square(area) <= 1e-24 * square(c2) * square(c3)) return false;
    const double sum = -cross(c1, c3) / area;
    const double product = square(sum) - cross(c1, c2) / area;
    return sign_changes(Polynomial<2>{product, -sum, 1}, -1e-9, 1 + 1e-9).size() == 2;
}

double KnotPair::least_pace() const {
    const Hodograph curve = shape();
    const double first = curve.speed(0);
    const double last = curve.speed(1);
    const double slower = first > 0 && last > 0 ? std::min(first, last) : first + last;
    double pace = 1;
    for (const double t : curve.slowest_points()) {
        if (curve.speed(t) < pace * slower) pace = curve.speed(t) / slower;
    }
    return pace;
}

bool ShapeRules::allow(const KnotPair& segment) const {
    return square(segment.from.out) + square(segment.to.in) < HUGE_VAL &&
           !segment.shape().is_point() && segment.keeps_to(onward) &&
           segment.keeps_to(also_onward) && (may_loop || !segment.has_loop()) &&
           segment.least_pace() >= least_pace;
}

std::vector<KnotPair> with_curvatures(const KnotPair& segment, const EndCurvatures& wanted,
                                      const ShapeRules& rules, CutOptions options) {
    const CurvatureSetter setter(segment, wanted);
    const double size = segment.size();
    const auto obey = [&](std::vector<KnotPair>& pieces) {
        const auto is_allowed = [&](const KnotPair& piece) { return rules.allow(piece); };
        if (pieces.empty() || !std::ranges::all_of(pieces, is_allowed)) return false;
        settle_pieces(pieces, wanted, rules, size);
        return true;
    };
    for (int step = options.closeness; step < options.closeness + 16; ++step) {
        const double scale = std::ldexp(1.0, -step);
        const double most = 0.1 * size;
        const double early = setter.start_share(most) * scale;
        const double late = setter.end_share(most) * scale;
        for (const double t : {early, 1 - late}) {
            if (!options.fewest) break;
            if (auto pieces = setter.cut_once(t, most * scale); obey(pieces)) return pieces;
        }
        if (auto pieces = setter.cut_twice(early, 1 - late); obey(pieces)) return pieces;
    }
    return {};
}

void append_pieces(Path& path, std::span<const KnotPair> pieces) {
    for (const KnotPair& piece : pieces) {
        path.knots.back().out = piece.from.out;
        path.knots.push_back(piece.to);
    }
}

}  // namespace wend::detail

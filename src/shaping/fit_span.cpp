#include <algorithm>

#include "geometry/hodograph.hpp"
#include "shaping/least_squares.hpp"
#include "shaping/stroke.hpp"

namespace wend::detail {
namespace {

double gap_squared_to_edge(Vec2 point, Vec2 start, Vec2 end) {
    const Vec2 edge = end - start;
    return square(point - mix(start, end, confine(dot(point - start, edge) / square(edge), 0, 1)));
}

/// Fits to a fixed number of samples, so that a span that is too long fails at little cost, and
/// only then checks the whole stroke. Points are relative to the first station.
class SpanFitter {
public:
    SpanFitter(const Stroke& stroke, const StrokeStation& from, const StrokeStation& to)
        : stroke_(stroke),
          from_(from),
          to_(to),
          chord_(to.at - from.at),
          length_(to.along - from.along),
          allowed_(square(stroke.error())) {
        for (std::size_t i = 0; i <= steps; ++i) {
            parameters_[i] = static_cast<double>(i) / steps;
            samples_[i] = stroke.point_at(mix(from.along, to.along, parameters_[i])) - from.at;
        }
    }

    std::optional<SpanHandles> run() {
        if (suits_line(from_) && suits_line(to_) && fits_line()) return SpanHandles{};
        // Sliding along the curve costs less each round, which converges far faster than counting
        // it in full (Wang, Pottmann and Liu, "Fitting B-spline curves to point clouds", 2006).
        double slide_weight = 1;
        double last_misfit = HUGE_VAL;
        for (int round = 0; round < 16; ++round) {
            solve_handles(slide_weight);
            const double misfit = project_samples();
            if (round > 0 && misfit <= allowed_ && is_fair() && follows_stroke()) return handles_;
            if (round > 3 && !(misfit < 0.9 * last_misfit)) break;
            last_misfit = misfit;
            slide_weight = std::max(slide_weight / 10, 1e-8);
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t steps = 32;

    [[nodiscard]] Hodograph shape() const {
        return {Knot{.out = handles_.out}, Knot{.at = chord_, .in = handles_.in}};
    }

    [[nodiscard]] bool suits_line(const StrokeStation& station) const {
        return !station.direction || std::abs(cross(*station.direction, chord_)) <
                                         1e-12 * dot(*station.direction, chord_);
    }

    /// The stroke must also get on along the line, or one that doubles back would be lost.
    [[nodiscard]] bool fits_line() const {
        const double reach = norm(chord_);
        double farthest = 0;
        return reach > 0 && all_points([&](Vec2 point, double /*along*/) {
                   const double ahead = dot(point, chord_) / reach;
                   farthest = std::max(farthest, ahead);
                   return gap_squared_to_edge(point, {}, chord_) <= allowed_ &&
                          farthest - ahead <= 2 * stroke_.error();
               });
    }

    /// Whether `test(point, along)` holds for each point after the first station, and the last.
    template <class Test>
    [[nodiscard]] bool all_points(const Test& test) const {
        const auto points = stroke_.points();
        for (std::size_t i = stroke_.index_after(from_.along);
             i < points.size() && stroke_.along(i) < to_.along; ++i) {
            if (!test(points[i] - from_.at, stroke_.along(i))) return false;
        }
        return test(samples_.back(), to_.along);
    }

    /// Each handle is a sum of two axes, or a multiple of one if its station has a direction.
    void solve_handles(double slide_weight) {
        const auto axes_of = [](const StrokeStation& station) {
            return station.direction ? std::array{*station.direction, Vec2{}}
                                     : std::array{Vec2{1, 0}, Vec2{0, 1}};
        };
        const auto out = axes_of(from_);
        const auto in = axes_of(to_);
        const Hodograph curve = shape();
        LeastSquares4 equations;
        for (std::size_t i = 1; i < steps; ++i) {
            const double t = parameters_[i];
            const double by_out = 3 * t * (1 - t) * (1 - t);
            const double by_in = -3 * t * t * (1 - t);
            const Vec2 rest = samples_[i] - chord_ * (t * t * (3 - 2 * t));
            const auto ask = [&](Vec2 way, double weight) {
                equations.add({by_out * dot(out[0], way), by_out * dot(out[1], way),
                               by_in * dot(in[0], way), by_in * dot(in[1], way)},
                              dot(rest, way), weight);
            };
            const Vec2 tangent = curve.tangent(t);
            ask(tangent.perpendicular(), 1);
            ask(tangent, slide_weight);
        }
        LeastSquares4::Row x = equations.solve();
        if (from_.direction) x[0] = std::max(x[0], 1e-3 * length_);
        if (to_.direction) x[2] = std::max(x[2], 1e-3 * length_);
        handles_ = {out[0] * x[0] + out[1] * x[1], -(in[0] * x[2] + in[1] * x[3])};
    }

    static double slide_toward(const Hodograph& curve, Vec2 point, double t, double low,
                               double high) {
        for (int round = 0; round < 3; ++round) {
            const Vec2 velocity = curve.velocity(t);
            t = confine(t + dot(point - curve.offset(t), velocity) / square(velocity), low, high);
        }
        return t;
    }

    /// Returns the largest squared gap.
    double project_samples() {
        const Hodograph curve = shape();
        double misfit = 0;
        for (std::size_t i = 1; i < steps; ++i) {
            double& t = parameters_[i];
            t = slide_toward(curve, samples_[i], t, std::max(0.0, t - 0.2), std::min(1.0, t + 0.2));
            misfit = std::max(misfit, square(curve.offset(t) - samples_[i]));
        }
        return misfit;
    }

    /// A cusp or a hook can hide within the error.
    [[nodiscard]] bool is_fair() const {
        const Hodograph curve = shape();
        return std::ranges::all_of(curve.slowest_points(), [&](double t) {
            return square(curve.speed(t)) > 0.1 * stroke_.error() * norm(curve.acceleration(t));
        });
    }

    /// Pairs each point with a place on the cubic. If the cubic between two such places stays near
    /// the edge between the points, then that edge is near the cubic as well.
    [[nodiscard]] bool follows_stroke() const {
        const Hodograph curve = shape();
        Vec2 last = samples_.front();
        double last_t = 0;
        return all_points([&](Vec2 point, double along) {
            const double place = (along - from_.along) / length_ * steps;
            const std::size_t step = std::min(static_cast<std::size_t>(place), steps - 1);
            const double guess =
                mix(parameters_[step], parameters_[step + 1], place - static_cast<double>(step));
            const double t = along < to_.along ? slide_toward(curve, point, guess, 0, 1) : 1;
            return square(curve.offset(t) - point) <= allowed_ &&
                   keeps_to_edge(curve, std::exchange(last_t, t), t, std::exchange(last, point),
                                 point, 4);
        });
    }

    /// By the control points of that part of the cubic, which enclose it.
    [[nodiscard]] bool keeps_to_edge(const Hodograph& curve, double t0, double t1, Vec2 start,
                                     Vec2 end, int halvings) const {
        const auto is_near = [&](Vec2 point) {
            return gap_squared_to_edge(point, start, end) <= allowed_;
        };
        const double third = (t1 - t0) / 3;
        if (is_near(curve.offset(t0) + curve.velocity(t0) * third) &&
            is_near(curve.offset(t1) - curve.velocity(t1) * third)) {
            return true;
        }
        const double middle = (t0 + t1) / 2;
        return halvings > 0 && is_near(curve.offset(middle)) &&
               keeps_to_edge(curve, t0, middle, start, end, halvings - 1) &&
               keeps_to_edge(curve, middle, t1, start, end, halvings - 1);
    }

    const Stroke& stroke_;
    const StrokeStation& from_;
    const StrokeStation& to_;
    Vec2 chord_;
    double length_;
    double allowed_;  ///< The error, squared.
    std::array<Vec2, steps + 1> samples_;
    std::array<double, steps + 1> parameters_{};
    SpanHandles handles_;
};

}  // namespace

std::optional<SpanHandles> fit_span(const Stroke& stroke, const StrokeStation& from,
                                    const StrokeStation& to) {
    if (!(to.along > from.along)) return std::nullopt;
    return SpanFitter(stroke, from, to).run();
}

}  // namespace wend::detail

#include "shaping/raw_offset.hpp"

#include <wend/geometry/math.hpp>

#include "geometry/hodograph.hpp"

namespace wend::detail {
namespace {

/// The offset's speed in `t`, which is negative where the curve bends tighter than the distance.
double offset_speed(const Hodograph& curve, double t, double distance) {
    const Vec2 velocity = curve.velocity(t);
    return norm(velocity) - distance * cross(velocity, curve.acceleration(t)) / square(velocity);
}

/// Between two of these the curvature is monotone, so the offset turns back once at most.
Roots<5> extremes_of_curvature(const Hodograph& curve) {
    const Vec2 v = curve.velocity(0);
    const Vec2 a = curve.acceleration(0);
    const Vec2 j = curve.jerk();
    const std::array bend{cross(v, a), cross(v, j), cross(a, j) / 2};
    const std::array speed_squared{square(v), 2 * dot(v, a), square(a) + dot(v, j), dot(a, j),
                                   square(j) / 4};
    // The numerator of the derivative of bend / speed^3.
    Polynomial<5> slope{};
    for (std::size_t m = 0; m < bend.size(); ++m) {
        for (std::size_t n = m == 0 ? 1 : 0; n < speed_squared.size(); ++n) {
            const double weight = static_cast<double>(m) - 1.5 * static_cast<double>(n);
            slope.terms[m + n - 1] += weight * bend[m] * speed_squared[n];
        }
    }
    return sign_changes(slope, 0, 1);
}

/// Where a curve all but stops at `t`, its direction is too quick to follow. This gives how far
/// toward `limit` it stays within `reach` of that point, or `t` itself if it does not stop there.
double edge_of_stop(const Hodograph& curve, double t, double limit, double reach) {
    double edge = t;
    for (int power = -40; power < 0; ++power) {
        const double next = mix(t, limit, std::ldexp(1.0, power));
        if (norm(curve.offset(next) - curve.offset(t)) > reach) break;
        edge = next;
    }
    return 2 * curve.speed(t) < curve.speed(edge) ? edge : t;
}

}  // namespace

double turn_between(Vec2 from, Vec2 to) { return math::atan2(cross(from, to), dot(from, to)); }

RawOffset::RawOffset(const Track& centre, double distance) : centre_(centre), distance_(distance) {
    const Path& path = centre.path();
    const double half_turn = std::copysign(math::pi, -distance);
    const auto cap = [&](Vec2 at, Vec2 tangent, double s) {
        spans_.push_back({.kind = Span::Kind::join,
                          .s0 = s,
                          .s1 = s,
                          .from = at,
                          .to = at,
                          .tangent = tangent,
                          .sweep = half_turn});
    };
    std::size_t first = 0;
    std::size_t last = path.segment_count() - 1;
    while (Hodograph(path, first).is_point()) ++first;
    while (Hodograph(path, last).is_point()) --last;

    if (!path.closed) cap(path.knots.front().at, -Hodograph(path, first).leaving(0), 0);
    for (std::size_t segment = first; segment <= last; ++segment) add_segment(segment);
    if (path.closed) {
        const Station start = leaving(0);
        join_to(start.centre, start.tangent, centre.length());
    } else {
        const Vec2 tangent = Hodograph(path, last).arriving(1);
        join_to(path.knots.back().at, tangent, centre.length());
        cap(path.knots.back().at, tangent, centre.length());
    }
}

void RawOffset::add_segment(std::size_t segment) {
    const Hodograph curve(centre_.path(), segment);
    if (curve.is_point()) return;
    if (curve.is_line()) {
        const Cubic line = centre_.path().segment(segment);
        add({.kind = Span::Kind::line,
             .s0 = centre_.distance_at({segment, 0}),
             .s1 = centre_.distance_at({segment, 1}),
             .from = line.p0,
             .to = line.p3,
             .tangent = curve.offset(1).normalized()});
        return;
    }
    // What is left out around each stop becomes part of a join.
    double from = 0;
    const auto add_until = [&](double to) {
        add_curve(segment, edge_of_stop(curve, from, to, weld() / 8),
                  edge_of_stop(curve, to, from, weld() / 8));
        from = to;
    };
    for (const double t : curve.slowest_points()) {
        if (4 * curve.speed(t) < std::max(curve.speed(0), curve.speed(1))) add_until(t);
    }
    add_until(1);
}

void RawOffset::add_curve(std::size_t segment, double t0, double t1) {
    const Hodograph curve(centre_.path(), segment);
    const auto runs_forward = [&](double t) { return offset_speed(curve, t, distance_) >= 0; };
    bool forward = runs_forward(t0);
    double checked = t0;
    const auto add_until = [&](double t) {
        add({.forward = forward,
             .s0 = centre_.distance_at({segment, t0}),
             .s1 = centre_.distance_at({segment, t}),
             .segment = segment,
             .t0 = t0,
             .t1 = t});
        t0 = t;
    };
    const auto check_until = [&](double t) {
        if (runs_forward(t) != forward) {
            double beyond = t;
            for (int round = 0; round < 52; ++round) {
                const double middle = (checked + beyond) / 2;
                (runs_forward(middle) == forward ? checked : beyond) = middle;
            }
            add_until(beyond);
            forward = !forward;
        }
        checked = t;
    };
    for (const double t : extremes_of_curvature(curve)) {
        if (t > t0 && t < t1) check_until(t);
    }
    check_until(t1);
    add_until(t1);
}

void RawOffset::add(const Span& span) {
    if (!spans_.empty()) {
        const Station start = at(span, 0);
        join_to(start.centre, start.tangent, span.s0);
    }
    spans_.push_back(span);
}

void RawOffset::join_to(Vec2 centre, Vec2 tangent, double s) {
    const Station end = at(spans_.back(), 1);
    double sweep = turn_between(end.tangent, tangent);
    if (std::abs(sweep) < 1e-11 && norm(centre - end.centre) < weld() / 1024) return;
    // A path that goes straight back has no inside.
    if (std::abs(sweep) > math::pi - 1e-9) sweep = std::copysign(sweep, -distance_);
    const double advance = dot(centre - end.centre, end.tangent) - distance_ * sweep;
    spans_.push_back({.kind = Span::Kind::join,
                      .forward = advance >= 0,
                      .s0 = spans_.back().s1,
                      .s1 = s,
                      .from = end.centre,
                      .to = centre,
                      .tangent = end.tangent,
                      .sweep = sweep});
}

Station RawOffset::at(const Span& span, double share) const {
    Station station{};
    if (span.kind == Span::Kind::curve) {
        const Hodograph curve(centre_.path(), span.segment);
        const double t = mix(span.t0, span.t1, share);
        const double speed = curve.speed(t) > 0 ? offset_speed(curve, t, distance_) : 0;
        station.centre = centre_.path().knots[span.segment].at + curve.offset(t);
        station.tangent = curve.tangent(t);
        station.derivative = station.tangent * (speed * (span.t1 - span.t0));
    } else {
        station.centre = mix(span.from, span.to, share);
        station.tangent = span.tangent.rotated(span.sweep * share);
        station.derivative = (span.to - span.from) - station.tangent * (distance_ * span.sweep);
    }
    station.point = station.centre + station.tangent.perpendicular() * distance_;
    return station;
}

double RawOffset::centre_distance(const Span& span, double share) const {
    if (span.kind != Span::Kind::curve) return mix(span.s0, span.s1, share);
    return centre_.distance_at({span.segment, mix(span.t0, span.t1, share)});
}

double RawOffset::noise(const Span& span) const {
    // The slower the curve, the fewer digits its direction has. Any stop is at an end of the span.
    const Hodograph curve(centre_.path(), span.segment);
    const double size = curve.speed(0) + curve.speed(0.5) + curve.speed(1);
    const double slowest = std::min(curve.speed(span.t0), curve.speed(span.t1));
    return 1e-15 * std::abs(distance_) * size / std::max(slowest, 1e-12 * size);
}

Station RawOffset::leaving(double u) const {
    const double index = std::floor(u);
    return at(span(static_cast<std::size_t>(index)), u - index);
}

Station RawOffset::arriving(double u) const {
    const double index = std::max(std::ceil(u) - 1, 0.0);
    return at(span(static_cast<std::size_t>(index)), u - index);
}

}  // namespace wend::detail

#include "terrain/ray.hpp"

#include "track/track_data.hpp"

namespace wend::detail {
namespace {

/// A segment as seen from a beam: how far along it, and how far to its side.
struct SeenFromBeam {
    SeenFromBeam(const Beam& beam, const Knot& from, const Knot& to)
        : curve(from, to), start(from.at), end(to.at) {
        const std::array<Vec2, 4> terms{start - beam.from, curve.velocity(0),
                                        curve.acceleration(0) / 2, curve.jerk() / 6};
        rounding = 1e-14 * (std::abs(start.x) + std::abs(start.y));
        for (std::size_t k = 0; k < terms.size(); ++k) {
            along.terms[k] = dot(beam.direction, terms[k]);
            aside.terms[k] = cross(beam.direction, terms[k]);
            rounding += 1e-14 * (std::abs(terms[k].x) + std::abs(terms[k].y));
        }
    }

    [[nodiscard]] Vec2 point(double t) const { return t < 1 ? start + curve.offset(t) : end; }

    Hodograph curve;
    Vec2 start;
    Vec2 end;
    Polynomial<3> along{};
    Polynomial<3> aside{};
    double rounding = 0;
};

template <std::size_t A, std::size_t B>
Polynomial<A + B> product(const Polynomial<A>& a, const Polynomial<B>& b) {
    Polynomial<A + B> result{};
    for (std::size_t i = 0; i <= A; ++i) {
        for (std::size_t j = 0; j <= B; ++j) result.terms[i + j] += a.terms[i] * b.terms[j];
    }
    return result;
}

/// Zero where along - sqrt(radius^2 - aside^2) has a minimum, among other places.
Polynomial<10> least_distance_condition(const SeenFromBeam& seen, double radius) {
    const Polynomial<4> along = product(seen.along.derivative(), seen.along.derivative());
    Polynomial<4> speed = product(seen.aside.derivative(), seen.aside.derivative());
    for (std::size_t k = 0; k <= 4; ++k) speed.terms[k] += along.terms[k];
    Polynomial<10> condition = product(product(seen.aside, seen.aside), speed);
    for (std::size_t k = 0; k <= 4; ++k) condition.terms[k] -= square(radius) * along.terms[k];
    return condition;
}

/// At a knot that two segments share, the one that faces the beam more squarely counts.
void keep_first(std::optional<BeamHit>& first, const std::optional<BeamHit>& hit,
                const Beam& beam) {
    const auto order = [&](const BeamHit& of) {
        return std::pair(of.distance, dot(of.normal, beam.direction));
    };
    if (hit && hit->distance <= beam.reach && (!first || order(*hit) < order(*first))) first = hit;
}

template <class HitOn>
std::optional<BeamHit> first_on_track(const Beam& beam, const Track& track, double radius,
                                      const HitOn& hit_on) {
    std::optional<BeamHit> first;
    double limit = beam.reach;
    const auto cost = [&](const Box& box) {
        return entry_time(grown(box, radius + track.tolerance()), beam.from, beam.direction, 0,
                          beam.reach);
    };
    TrackData::of(track).tree.visit_cheapest(cost, limit, [&](std::size_t segment) {
        const Path& path = track.path();
        std::optional<BeamHit> hit =
            hit_on(path.knots[segment], path.knots[Hodograph::end_knot(path, segment)]);
        if (hit) hit->location.segment = segment;
        keep_first(first, hit, beam);
        if (first) limit = first->distance;
    });
    return first;
}

}  // namespace

std::optional<BeamHit> first_entry(const Beam& beam, const Knot& from, const Knot& to,
                                   double air_side) {
    const SeenFromBeam seen(beam, from, to);
    if (seen.curve.is_point()) return std::nullopt;
    std::optional<BeamHit> first;
    const auto offer = [&](double t) {
        const Vec2 normal = seen.curve.tangent(t).perpendicular() * air_side + Vec2{};
        const double distance = dot(seen.point(t) - beam.from, beam.direction);
        if (distance < -seen.rounding || dot(normal, beam.direction) >= (beam.grazes ? 1e-9 : 0))
            return;
        keep_first(first, BeamHit{std::max(0.0, distance), {0, t}, seen.point(t), normal}, beam);
    };
    for (const double end : {0, 1}) {
        if (std::abs(seen.aside(end)) <= seen.rounding) offer(end);
    }
    for (const double t : sign_changes(seen.aside, 0, 1)) offer(t);
    return first;
}

std::optional<BeamHit> first_entry(const Beam& beam, const Track& track, double air_side) {
    return first_on_track(beam, track, 0, [&](const Knot& from, const Knot& to) {
        return first_entry(beam, from, to, air_side);
    });
}

std::optional<BeamHit> first_touch(const Beam& beam, double radius, const Knot& from,
                                   const Knot& to) {
    const SeenFromBeam seen(beam, from, to);
    // How far the circle goes before it reaches a point. Any point gives a bound.
    const auto distance_to = [&](double t) {
        const Vec2 offset = seen.point(t) - beam.from;
        const double aside = cross(beam.direction, offset);
        const double along = dot(beam.direction, offset);
        if (std::abs(aside) > radius || along < 0) return HUGE_VAL;
        return std::max(0.0, along - std::sqrt((radius - aside) * (radius + aside)));
    };
    double best = 0;
    const auto offer = [&](const auto& places) {
        for (const double t : places) best = distance_to(t) < distance_to(best) ? t : best;
    };
    offer(std::array{1.0});
    offer(sign_changes(least_distance_condition(seen, radius), 0, 1));
    // Those roots come in pairs, which merge if the circle is small or the curve square to the
    // beam.
    offer(sign_changes(seen.aside, 0, 1));
    offer(sign_changes(seen.aside.derivative(), 0, 1));
    offer(sign_changes(seen.along.derivative(), 0, 1));

    const double bound = distance_to(best);
    if (bound == HUGE_VAL) return std::nullopt;

    // The circle may overlap the curve there by a little, so it is backed out.
    const auto overlap = [&](double distance) {
        const Vec2 center = beam.from + beam.direction * distance;
        const auto gap = [&](double t) { return norm(seen.point(t) - center); };
        best = gap(0) < gap(1) ? 0 : 1;
        for (const double t : seen.curve.extremes_of_distance(center - seen.start)) {
            if (gap(t) < gap(best)) best = t;
        }
        const double depth = radius - gap(best);
        return ValueAndSlope{std::abs(depth) > seen.rounding ? depth : 0,
                             dot(beam.direction, (seen.point(best) - center).normalized())};
    };
    const double distance = solve_rising(overlap, 0, bound, bound);
    if (distance > beam.reach) return std::nullopt;
    const Vec2 normal = (beam.from + beam.direction * distance - seen.point(best)).normalized();
    return BeamHit{distance, {0, best}, seen.point(best), normal};
}

std::optional<BeamHit> first_touch(const Beam& beam, double radius, const Track& track) {
    return first_on_track(beam, track, radius, [&](const Knot& from, const Knot& to) {
        return first_touch(beam, radius, from, to);
    });
}

}  // namespace wend::detail

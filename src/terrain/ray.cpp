#include "terrain/ray.hpp"

#include <wend/geometry/math.hpp>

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
    std::optional<BeamHit> first;
    double best_score = HUGE_VAL;
    // The circle reaches a point after along - sqrt(radius^2 - aside^2). Any point gives a bound,
    // so it does no harm to try some that are not the minimum.
    const auto offer = [&](double t) {
        const Vec2 offset = seen.point(t) - beam.from;
        const double aside = cross(beam.direction, offset);
        const double along = dot(beam.direction, offset);
        if (std::abs(aside) > radius || along < 0) return;
        const double distance =
            std::max(0.0, along - std::sqrt((radius - aside) * (radius + aside)));
        const Vec2 normal = (beam.direction * distance - offset).normalized();
        // Near the minimum the distance is too flat to choose by, but the angle is not.
        const double slant = std::abs(dot(normal, seen.curve.tangent(t)));
        const double score = distance + seen.rounding * std::min(1.0, 1e9 * slant);
        if (score >= best_score) return;
        best_score = score;
        first = BeamHit{distance, {0, t}, seen.point(t), normal};
    };
    const Polynomial<2> along_rate = seen.along.derivative();
    const Polynomial<2> aside_rate = seen.aside.derivative();
    // At a minimum, radius^2 along'^2 = aside^2 (along'^2 + aside'^2). Its roots come in pairs,
    // which merge where the curve is square to the beam; the last two kinds of root stand for them.
    const Polynomial<4> along_squared = product(along_rate, along_rate);
    Polynomial<4> speed_squared = product(aside_rate, aside_rate);
    for (std::size_t k = 0; k <= 4; ++k) speed_squared.terms[k] += along_squared.terms[k];
    Polynomial<10> balance = product(product(seen.aside, seen.aside), speed_squared);
    for (std::size_t k = 0; k <= 4; ++k)
        balance.terms[k] -= square(radius) * along_squared.terms[k];

    // That polynomial loses digits when the circle is small, so each root is refined: at the touch,
    // the radius is square to the curve.
    const auto refine = [&](double t) {
        for (int round = 0; round < 4; ++round) {
            offer(t);
            const double speed = math::hypot(along_rate(t), aside_rate(t));
            if (aside_rate(t) == 0) return;
            const double wanted = -radius * along_rate(t) / std::copysign(speed, aside_rate(t));
            t = confine(t + (wanted - seen.aside(t)) / aside_rate(t), 0, 1);
        }
    };
    offer(0);
    offer(1);
    for (const double t : sign_changes(balance, 0, 1)) refine(t);
    for (const double t : sign_changes(seen.aside, 0, 1)) refine(t);
    for (const double t : sign_changes(along_rate, 0, 1)) offer(t);
    return first && first->distance <= beam.reach ? first : std::nullopt;
}

std::optional<BeamHit> first_touch(const Beam& beam, double radius, const Track& track) {
    return first_on_track(beam, track, radius, [&](const Knot& from, const Knot& to) {
        return first_touch(beam, radius, from, to);
    });
}

}  // namespace wend::detail

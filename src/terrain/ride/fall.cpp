// The parabola is swept as straight lines within a sixteenth of the tolerance of it, which cannot
// slip through the ground, and a hit is then moved onto the parabola itself. The lines keep to the
// side away from the surface that was left: tangents above a floor, chords below a ceiling.

#include "terrain/ride/fall.hpp"

#include <algorithm>

#include "base/check.hpp"
#include "terrain/ray.hpp"

namespace wend::detail {
namespace {

struct LineHit {
    double share;  ///< Of the line.
    Touchdown touchdown;
};

std::optional<LineHit> first_on_line(Vec2 from, Vec2 to, const RidePiece& left,
                                     const RideMap& map) {
    const double length = from.distance_to(to);
    std::optional<LineHit> first;
    if (length == 0) return first;
    for (const RidePiecePointer& piece : map.pieces()) {
        const Vec2 shift = left.origin() - piece->origin();
        if (std::max(from.x, to.x) + shift.x < piece->bounds.min.x ||
            std::min(from.x, to.x) + shift.x > piece->bounds.max.x) {
            continue;
        }
        for (std::size_t i = 0; i < piece->ways.size(); ++i) {
            const Rideway& way = piece->ways[i];
            const auto hit =
                first_entry({from + shift, (to - from) / length, length}, way.track, way.air_side);
            if (!hit || (first && first->share <= hit->distance / length)) continue;
            first =
                LineHit{hit->distance / length, {piece, i, way.track.distance_at(hit->location)}};
        }
    }
    return first;
}

/// Newton's method on the height above the ground. A graze that has no root is left as it was.
void refine_touchdown(FallStride& stride, double longest, const Fall& fall, const RidePiece& left) {
    Touchdown& touchdown = stride.touchdown;
    const Track& track = touchdown.piece->ways[touchdown.surface].track;
    const Vec2 shift = left.origin() - touchdown.piece->origin();
    double time = stride.seconds;
    for (int round = 0; round < 8 && time >= 0 && time <= longest; ++round) {
        const Fall now = stride.after(fall, time);
        const Result<Nearest> nearest = track.nearest(now.position + shift, touchdown.s);
        if (!nearest) return;
        const Vec2 across = track.pose_at(nearest->location).tangent.perpendicular();
        const double side = touchdown.piece->ways[touchdown.surface].air_side;
        const double closing = -side * dot(now.velocity, across);
        if (!(closing > 0)) return;
        if (nearest->gap < 1e-7 * track.tolerance()) {
            stride.seconds = time;
            touchdown.s = nearest->s;
            return;
        }
        time += side * dot(now.position + shift - nearest->position, across) / closing;
    }
}

}  // namespace

Fall FallStride::after(const Fall& from, double time) const {
    return {.position = from.position + (from.velocity + acceleration * (time / 2)) * time,
            .velocity = from.velocity + acceleration * time,
            .from_ceiling = from.from_ceiling};
}

Result<FallStride> plan_fall(const Fall& fall, const RidePiece& left, const Forces& forces,
                             RideMap& map) {
    const double by_bend = std::sqrt(left.ground.options().tolerance / 2 / norm(forces.gravity));
    const double seconds = std::min(forces.stride_at(norm(fall.velocity)), std::max(by_bend, 1e-4));
    const auto pull = [&](Vec2 velocity) {
        return forces.gravity - velocity * (forces.drag * norm(velocity));
    };
    FallStride stride{seconds, pull(fall.velocity + pull(fall.velocity) * (seconds / 2))};

    const Vec2 start = fall.position + fall.lift;
    const Vec2 end = stride.after(fall, seconds).position;
    const Vec2 bend =
        fall.from_ceiling ? mix(start, end, 0.5) : start + fall.velocity * (seconds / 2);
    const auto [least_x, most_x] = std::minmax({start.x, bend.x, end.x});
    WEND_TRY(map.cover(left.origin().x + least_x, left.origin().x + most_x));

    double half = 0;
    std::optional<LineHit> hit = first_on_line(start, bend, left, map);
    if (!hit) {
        half = 1;
        hit = first_on_line(bend, end, left, map);
    }
    if (!hit) return stride;
    stride.seconds = seconds * (half + hit->share) / 2;
    stride.touchdown = std::move(hit->touchdown);
    refine_touchdown(stride, seconds, fall, left);
    return stride;
}

Result<std::optional<double>> slight_hop(Fall fall, const RidePiece& left, const Rideway& rideway,
                                         const Forces& forces, RideMap& map) {
    double seconds = 0;
    // Only a course that runs right beside the ground takes many strides to tell.
    for (int count = 0; count < 1000; ++count) {
        const Result<FallStride> stride = plan_fall(fall, left, forces, map);
        WEND_TRY(stride);
        for (const double share : {0.5, 1.0}) {
            const auto nearest =
                rideway.track.nearest(stride->after(fall, stride->seconds * share).position);
            if (!nearest || nearest->gap > rideway.track.tolerance())
                return std::optional<double>();
        }
        seconds += stride->seconds;
        if (stride->touchdown.piece) return std::optional(seconds);
        fall = stride->after(fall, stride->seconds);
    }
    return std::optional<double>();
}

}  // namespace wend::detail

#pragma once

#include <algorithm>

#include "track/track_data.hpp"

namespace wend::detail {

Status check_circle(const Circle& circle);

/// The rim counts as inside.
inline bool contains(const Circle& circle, Vec2 point) {
    return square(circle.center - point) <= square(circle.radius);
}

/// Each `t` at which the segment enters or leaves the circle, in order. Their number is odd exactly
/// when `contains` differs for the segment's two knots.
Roots<6> crossings(const Path& path, std::size_t segment, const Circle& circle);

/// Calls `visit(stretch)` for each stretch that Track::stretches_in promises.
template <class Visit>
void visit_stretches(const Track& track, const Circle& circle, const Visit& visit) {
    bool inside = contains(circle, track.path().knots.front().at);
    if (track.length() == 0) {
        if (inside) visit(Stretch{});
        return;
    }
    // A stretch is held back until the next starts, since the two may turn out to touch.
    Stretch held;
    const auto release = [&] {
        if (held.to > held.from) visit(held);
    };
    TrackData::of(track).tree.visit_within(circle, [&](std::size_t segment) {
        for (const double t : crossings(track.path(), segment, circle)) {
            const double s = track.distance_at({segment, t});
            if (inside) {
                held.to = std::max(held.to, s);
            } else if (s > held.to) {
                release();
                held = {s, s};
            }
            inside = !inside;
        }
    });
    if (inside) held.to = track.length();
    release();
}

}  // namespace wend::detail

#pragma once

// Inline tests of boxes, for the library's own searches.

#include <algorithm>
#include <wend/geometry/box.hpp>

#include "geometry/vector_math.hpp"

namespace wend::detail {

inline Box grown(const Box& box, double margin) {
    return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}

inline bool overlap(const Box& a, const Box& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// To the nearest point of the box, which is 0 inside it.
inline double gap_squared(const Box& box, Vec2 point) {
    return square(point - Vec2{std::clamp(point.x, box.min.x, box.max.x),
                               std::clamp(point.y, box.min.y, box.max.y)});
}

/// The corner that lies farthest in a direction.
inline Vec2 corner_toward(const Box& box, Vec2 direction) {
    return {direction.x > 0 ? box.max.x : box.min.x, direction.y > 0 ? box.max.y : box.min.y};
}

/// The first `t` in [from, to] at which `origin + velocity * t` is in the box, or infinity.
inline double entry_time(const Box& box, Vec2 origin, Vec2 velocity, double from, double to) {
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double low = box.min.*axis - origin.*axis;
        const double high = box.max.*axis - origin.*axis;
        const double speed = velocity.*axis;
        if (speed == 0) {
            if (low > 0 || high < 0) return HUGE_VAL;
        } else {
            from = std::max(from, (speed > 0 ? low : high) / speed);
            to = std::min(to, (speed > 0 ? high : low) / speed);
        }
    }
    return from <= to ? from : HUGE_VAL;
}

}  // namespace wend::detail

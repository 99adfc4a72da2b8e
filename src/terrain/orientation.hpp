#pragma once

#include <cmath>
#include <wend/geometry/vec2.hpp>

namespace wend::detail {

int exact_orientation(Vec2 a, Vec2 b, Vec2 c);

/// 1 if the three points run from +x toward +y, -1 if the other way, and 0 if they are in line.
/// Rounding never changes the answer (Shewchuk, "Adaptive Precision Floating-Point Arithmetic and
/// Fast Robust Geometric Predicates", 1997).
inline int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const double plus = (b.x - a.x) * (c.y - a.y);
    const double minus = (b.y - a.y) * (c.x - a.x);
    const double doubt = 0x1p-51 * (std::abs(plus) + std::abs(minus));
    if (plus - minus > doubt) return 1;
    if (minus - plus > doubt) return -1;
    return doubt == 0 ? 0 : exact_orientation(a, b, c);
}

/// By x and then by y, as if a sweeping line leaned a little, so that no edge is parallel to it.
constexpr bool is_swept_before(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

}  // namespace wend::detail

#pragma once

#include <span>
#include <vector>
#include <wend/base/limits.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "geometry/vector_math.hpp"

namespace wend::detail {

/// Whether two points differ by no more than rounding, and so give no direction.
inline bool is_repeat(Vec2 a, Vec2 b) { return square(a - b) <= 1e-30 * square(a) + 1e-98; }

/// Checks a caller's points, and leaves out each that repeats the one before.
inline Result<std::vector<Vec2>> distinct_points(std::span<const Vec2> points) {
    if (points.empty()) return Error(ErrorCode::missing, "points", "a curve needs a point");
    WEND_TRY(check_count(static_cast<double>(points.size()), limits::max_knots, "points"));
    std::vector<Vec2> distinct;
    for (std::size_t i = 0; i < points.size(); ++i) {
        WEND_TRY_WITHIN(element("points", i), check_point(points[i], ""));
        if (i == 0 || !is_repeat(distinct.back(), points[i])) distinct.push_back(points[i]);
    }
    return distinct;
}

}  // namespace wend::detail

#pragma once

#include <span>
#include <vector>
#include <wend/base/limits.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "geometry/hodograph.hpp"

namespace wend::detail {

/// Whether two points differ by no more than rounding, and so give no direction.
inline bool is_same_spot(Vec2 a, Vec2 b) { return square(a - b) <= 1e-30 * square(a) + 1e-98; }

/// Checks a caller's points, and leaves out each that repeats the one before.
inline Result<std::vector<Vec2>> distinct_points(std::span<const Vec2> points) {
    if (points.empty()) return Error(ErrorCode::missing, "points", "a curve needs a point");
    WEND_TRY(check_count(static_cast<double>(points.size()), limits::max_knots, "points"));
    std::vector<Vec2> distinct;
    for (std::size_t i = 0; i < points.size(); ++i) {
        WEND_TRY_WITHIN(element("points", i), check_point(points[i], ""));
        if (i == 0 || !is_same_spot(distinct.back(), points[i])) distinct.push_back(points[i]);
    }
    return distinct;
}

/// The same curve with no segment that is a point. Knots that merge are a `corner` if one was.
inline Path without_repeats(const Path& path) {
    Path lean{.closed = path.closed};
    const auto absorb = [](Knot& kept, const Knot& repeat, Vec2 Knot::* handle) {
        kept.*handle = repeat.*handle;
        const bool is_corner = kept.mode == KnotMode::corner || repeat.mode == KnotMode::corner;
        kept.mode = is_corner ? KnotMode::corner : KnotMode::free;
    };
    for (const Knot& knot : path.knots) {
        if (!lean.knots.empty() && Hodograph(lean.knots.back(), knot).is_point()) {
            absorb(lean.knots.back(), knot, &Knot::out);
        } else {
            lean.knots.push_back(knot);
        }
    }
    if (lean.closed && lean.knots.size() > 1 && Hodograph(lean, lean.knots.size() - 1).is_point()) {
        absorb(lean.knots.front(), lean.knots.back(), &Knot::in);
        lean.knots.pop_back();
    }
    return lean;
}

/// For a knot that has had one handle made longer or shorter.
inline void let_handles_differ(Knot& knot) {
    if (knot.mode == KnotMode::mirrored || knot.mode == KnotMode::automatic) {
        knot.mode = KnotMode::aligned;
    }
}

}  // namespace wend::detail

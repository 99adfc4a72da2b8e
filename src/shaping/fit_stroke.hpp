#pragma once

#include <wend/shaping/splines.hpp>

#include "shaping/stroke.hpp"

namespace wend::detail {

/// Checks the options, and returns the error that they allow for points within `bounds`.
Result<double> allowed_error(const FitOptions& options, const Box& bounds);

/// For each point, whether it is one of Stroke::corners. A closed stroke repeats its first point at
/// its end, and may have a corner there.
std::vector<bool> mark_corners(const Stroke& stroke, bool closed, double angle,
                               const std::vector<bool>& eligible);

/// Follows the whole stroke, smoothly but for a `corner` knot on each marked point.
Path fit_between_corners(const Stroke& stroke, bool closed, const std::vector<bool>& is_corner);

/// Continues `path` from its last knot.
void append_span(Path& path, const SpanHandles& handles, Vec2 end);

}  // namespace wend::detail

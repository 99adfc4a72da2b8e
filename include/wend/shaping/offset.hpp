#pragma once

#include <wend/base/limits.hpp>
#include <wend/base/result.hpp>
#include <wend/geometry/path.hpp>

namespace wend {

/// The parallel curve at `distance`, positive toward the tangent's perpendicular(), as one path
/// that is closed if `path` is. A track baked from it to the same `tolerance` is within that of
/// the true parallel. Fails where baking `path` would, or if the result is past a limit.
///
/// It goes round the outside of corners and cusps on an arc. On the inside of a corner, of a bend
/// tighter than the distance, or of an inlet narrower than twice the distance, it is cut where it
/// crosses itself. Other crossings stay, as in a figure of eight.
///
/// Where there is no crossing to cut at:
/// - Near an end, as with a short last leg, it stops at `distance` from that end.
/// - Elsewhere, as inside a small loop of `path`, a straight line bridges what would run backward.
///   That line does not keep the distance.
/// - If nothing is left, as inside a small circle, it is one knot in the middle of `path`'s bounds.
Result<Path> offset(const Path& path, double distance, double tolerance = default_tolerance);

}  // namespace wend

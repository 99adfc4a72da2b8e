#pragma once

#include <optional>
#include <span>
#include <wend/base/limits.hpp>
#include <wend/base/result.hpp>
#include <wend/geometry/path.hpp>

namespace wend {

enum class Spline {
    /// Centripetal: G1, with no loop or cusp inside a segment. A point affects only its neighbours.
    catmull_rom,
    natural,  ///< G2, and straight at the ends of an open path.
    /// G1. Between two points it never goes past the height of either, nor back in x. The points
    /// must run one way in x, and it cannot be closed.
    monotone,
};

struct SplineOptions {
    Spline spline = Spline::catmull_rom;
    bool closed = false;
};

/// A knot on each point. Repeats in a row count as one.
Result<Path> curve_through(std::span<const Vec2> points, const SplineOptions& options = {});

struct FitOptions {
    /// How far the result may be from what it stands for, and that from the result. By default, 100
    /// tolerances.
    std::optional<double> error{};
    /// A sharper turn than this, in radians, is kept as a knot whose mode is `corner`.
    double corner_angle = 1;
    double tolerance = default_tolerance;
};

/// A few smooth cubics along the jittery points of a freehand stroke. It keeps both ends.
Result<Path> fit_stroke(std::span<const Vec2> points, const FitOptions& options = {});

/// The same curve with fewer knots, and never more. It keeps the ends and each `corner` knot.
Result<Path> simplify(const Path& path, const FitOptions& options = {});

/// Puts an arc of this radius, tangent to both sides, in place of each kink, whatever its knot's
/// mode. Where the segments are too short for that, the arc is smaller.
Result<Path> round_corners(const Path& path, double radius, double tolerance = default_tolerance);

}  // namespace wend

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

/// A knot on each point. Repeats in a row count as one, and so does the first point at the end of a
/// closed path. Two points give a line. Points that turn straight back give a cusp.
Result<Path> curve_through(std::span<const Vec2> points, const SplineOptions& options = {});

struct FitOptions {
    /// How far the result may be from what it stands for, and that from the result. By default, 100
    /// tolerances.
    std::optional<double> error{};
    /// A sharper turn than this, in radians, is kept as a knot whose mode is `corner`. It is
    /// judged over a few errors each way, so that jitter makes none.
    double corner_angle = 1;
    double tolerance = default_tolerance;
};

/// A few smooth cubics along the jittery points of a freehand stroke. It keeps both ends, and is
/// G1 but for its corners. It is closed if the last point is exactly the first.
Result<Path> fit_stroke(std::span<const Vec2> points, const FitOptions& options = {});

/// The same curve with fewer knots, and never more. It keeps the ends, the first knot of a closed
/// path and each `corner` knot. Smooth joins stay smooth. Kinks that are no corners are smoothed
/// over, unless that would save no knots, or take twice as many as keeping them.
Result<Path> simplify(const Path& path, const FitOptions& options = {});

/// Puts an arc of this radius, tangent to both sides, in place of each kink, whatever its knot's
/// mode. An arc may run past smooth knots. Where the way to the next kink or end is too short, it
/// is smaller, and two arcs share that way in proportion to their needs. A kink stays if no arc as
/// large as the tolerance is found, as where the path turns straight back or hooks into its knot.
/// A closed path whose first knot is cut away starts at the end of an arc.
Result<Path> round_corners(const Path& path, double radius, double tolerance = default_tolerance);

}  // namespace wend

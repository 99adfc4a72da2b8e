#pragma once

// Common curves as paths. A track baked from one, to the same `tolerance`, is within that of the
// true curve at every distance.

#include <initializer_list>
#include <span>
#include <wend/base/limits.hpp>
#include <wend/base/result.hpp>
#include <wend/geometry/circle.hpp>
#include <wend/geometry/path.hpp>

namespace wend {

struct Ellipse {
    Vec2 center{};
    Vec2 radii{};         ///< Along its own x and y axes.
    double rotation = 0;  ///< Of its own x axis.
};

/// An Archimedean spiral: the radius changes evenly with the angle.
struct Spiral {
    Vec2 center{};
    double start_radius = 0;
    double end_radius = 0;
    double turns = 1;  ///< Positive from +x toward +y.
    double start_angle = 0;
};

/// A place, and a direction of any length but 0.
struct Ray {
    Vec2 from{};
    Vec2 direction{1, 0};
};

/// One Bezier from x, y pairs: 4 numbers make a line, 6 a quadratic, 8 a cubic, and so on up to
/// limits::max_bezier_degree. Those three are exact. A higher degree is cut into equal shares of
/// `t`, so that Path::locate and Measure::t keep the curve's own parameter.
Result<Path> bezier(std::span<const double> coordinates, double tolerance = default_tolerance);
Result<Path> bezier(std::initializer_list<double> coordinates,
                    double tolerance = default_tolerance);

/// A closed path that starts on the shape's +x axis and turns toward +y. A radius may be 0.
Result<Path> circle(const Circle& shape, double tolerance = default_tolerance);
Result<Path> ellipse(const Ellipse& shape, double tolerance = default_tolerance);

/// An open path. Either radius may be 0.
Result<Path> spiral(const Spiral& shape, double tolerance = default_tolerance);

/// The parabola of a thrown object, exactly. Its middle stands `height` off the middle of the
/// chord, toward the chord's perpendicular(), or toward +y if the ends are one point.
Result<Path> arc_between(Vec2 from, Vec2 to, double height);

/// The shortest way from one place and heading to another by a turn, a straight and a turn, with
/// turns of this radius. It has no corner or cusp, wherever the two are.
Result<Path> turn_between(const Ray& start, const Ray& end, double radius,
                          double tolerance = default_tolerance);

}  // namespace wend

#pragma once

#include <wend/base/limits.hpp>
#include <wend/geometry/box.hpp>
#include <wend/geometry/transform.hpp>
#include <wend/geometry/vec2.hpp>

namespace wend {

/// The two sides of a cut.
template <class Curve>
struct Split {
    Curve before;
    Curve after;
};

/// A cubic Bezier curve from `p0` to `p3`. Its parameter `t` runs from 0 to 1, and is not distance.
struct Cubic {
    Vec2 p0{};
    Vec2 p1{};
    Vec2 p2{};
    Vec2 p3{};

    /// The same line or quadratic, with the same meaning of `t`.
    [[nodiscard]] static Cubic from_line(Vec2 start, Vec2 end) noexcept;
    [[nodiscard]] static Cubic from_quadratic(Vec2 start, Vec2 control, Vec2 end) noexcept;

    [[nodiscard]] Vec2 point(double t) const noexcept;
    [[nodiscard]] Vec2 derivative(double t) const noexcept;
    [[nodiscard]] Vec2 second_derivative(double t) const noexcept;

    /// Of length 1, also at a cusp or a collapsed handle: the outgoing direction, or at t = 1 the
    /// incoming one. A cubic of no length gives (1, 0).
    [[nodiscard]] Vec2 tangent(double t) const noexcept;
    /// Positive when turning from +x toward +y, and capped at 1 / tolerance.
    [[nodiscard]] double curvature(double t, double tolerance = default_tolerance) const noexcept;

    /// Good to 1e-12 of itself.
    [[nodiscard]] double length() const noexcept;
    /// Of the curve itself, not of its control points.
    [[nodiscard]] Box bounds() const noexcept;

    [[nodiscard]] Split<Cubic> split(double t) const noexcept;
    [[nodiscard]] Cubic reversed() const noexcept;
    [[nodiscard]] Cubic transformed(const Transform& transform) const noexcept;

    friend bool operator==(const Cubic&, const Cubic&) = default;
};

}  // namespace wend

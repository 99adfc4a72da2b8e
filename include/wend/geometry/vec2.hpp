#pragma once

namespace wend {

/// A point or a displacement. Angles are radians, positive from +x toward +y.
///
/// Anything that rounds more than once is compiled in the library, where the game's compiler flags
/// cannot fuse or reorder it.
struct Vec2 {
    double x = 0;
    double y = 0;

    /// The unit vector at an angle.
    [[nodiscard]] static Vec2 from_angle(double radians) noexcept;

    [[nodiscard]] double length() const noexcept;
    [[nodiscard]] double distance_to(Vec2 other) const noexcept;
    /// In (-pi, pi].
    [[nodiscard]] double angle() const noexcept;
    /// Of length 1. The zero vector gives (1, 0).
    [[nodiscard]] Vec2 normalized() const noexcept;
    [[nodiscard]] Vec2 rotated(double radians) const noexcept;
    [[nodiscard]] double dot(Vec2 other) const noexcept;
    /// Positive when `other` points to the side that positive angles turn toward.
    [[nodiscard]] double cross(Vec2 other) const noexcept;
    /// Turned a quarter turn, from +x toward +y.
    [[nodiscard]] constexpr Vec2 perpendicular() const noexcept { return {-y, x}; }

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) noexcept { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) noexcept { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 v) noexcept { return {0 - v.x, 0 - v.y}; }
constexpr Vec2 operator*(Vec2 v, double k) noexcept { return {v.x * k, v.y * k}; }
constexpr Vec2 operator*(double k, Vec2 v) noexcept { return v * k; }

}  // namespace wend

#pragma once

// Inline arithmetic for the library's own loops. Games see only the compiled forms, in Vec2.

#include <cmath>
#include <string_view>
#include <wend/base/result.hpp>
#include <wend/geometry/vec2.hpp>

namespace wend {

constexpr Vec2 operator/(Vec2 v, double k) { return {v.x / k, v.y / k}; }

namespace detail {

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr double square(double x) { return x * x; }
constexpr double square(Vec2 v) { return dot(v, v); }

/// Unlike Vec2::length, only for sizes whose square is a normal number.
inline double norm(Vec2 v) { return std::sqrt(square(v)); }

/// Exact at both ends, and when `a` equals `b`.
template <class T>
constexpr T mix(T a, T b, double t) {
    return t <= 0.5 ? a + (b - a) * t : b - (b - a) * (1 - t);
}

/// Unlike std::clamp, turns NaN into `low`.
constexpr double confine(double x, double low, double high) {
    if (!(x > low)) return low;
    return x < high ? x : high;
}

/// `x` less a whole number of periods, in [0, period).
inline double wrapped(double x, double period) {
    const double rest = std::fmod(x, period);
    if (rest >= 0) return rest + 0;  // Not -0.
    return rest + period < period ? rest + period : 0;
}

Status check_point(Vec2 point, std::string_view place);
/// Of any length but 0.
Status check_direction(Vec2 direction, std::string_view place);

}  // namespace detail
}  // namespace wend

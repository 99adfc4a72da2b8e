#pragma once

/// Elementary functions that give the same bits on every platform, which those of the C library do
/// not. Use them in game code that must replay exactly. Each is good to about 4e-16 of its result.
namespace wend::math {

inline constexpr double pi = 3.141592653589793;
inline constexpr double tau = 2 * pi;

/// Beyond a million radians the angle is first reduced by `tau`, which costs up to half a unit in
/// its last place.
[[nodiscard]] double sin(double radians) noexcept;
[[nodiscard]] double cos(double radians) noexcept;

/// In (-pi, pi], and 0 for (0, 0). The sign of a zero makes no difference.
[[nodiscard]] double atan2(double y, double x) noexcept;

/// Does not overflow or underflow on the way.
[[nodiscard]] double hypot(double x, double y) noexcept;

[[nodiscard]] double exp(double x) noexcept;
/// The natural logarithm.
[[nodiscard]] double log(double x) noexcept;

}  // namespace wend::math

// Each function reduces its argument until a short Taylor series is exact to rounding. Only
// operations that IEEE 754 specifies to the bit are used.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <wend/geometry/math.hpp>

#include "geometry/polynomial.hpp"

namespace wend::math {
namespace {

using detail::Polynomial;

/// The terms sign^k / (first + stride k)!.
template <std::size_t Degree>
constexpr Polynomial<Degree> factorial_series(int first, int stride, double sign) {
    Polynomial<Degree> series{};
    double signed_one = 1;
    int order = first;
    for (double& term : series.terms) {
        double factorial = 1;
        for (int n = 2; n <= order; ++n) factorial *= n;
        term = signed_one / factorial;
        signed_one *= sign;
        order += stride;
    }
    return series;
}

/// sin(radians + quarter_turns * pi / 2).
double shifted_sine(double radians, int quarter_turns) {
    if (!(std::abs(radians) < HUGE_VAL)) return std::numeric_limits<double>::quiet_NaN();
    if (std::abs(radians) > 1e6) radians = std::fmod(radians, tau);

    // Cody and Waite: pi / 2 in three parts, the first two short enough to multiply exactly.
    const double k = std::floor(radians * (2 / pi) + 0.5);
    const double x =
        radians - k * 0x1.921fb544p+0 - k * 0x1.0b4611a6p-34 - k * 0x1.3198a2e037073p-69;

    constexpr auto sine_tail = factorial_series<7>(3, 2, -1);
    constexpr auto cosine_tail = factorial_series<7>(2, 2, -1);
    const auto quadrant = static_cast<unsigned>(static_cast<int>(k) + quarter_turns) % 4;
    const double xx = x * x;
    const double value = quadrant % 2 == 0 ? x - x * xx * sine_tail(xx) : 1 - xx * cosine_tail(xx);
    return quadrant < 2 ? value : 0 - value;
}

/// Without a branch, which for the octant of an angle would be mispredicted half the time.
double choose(bool condition, double if_so, double otherwise) {
    return std::array{otherwise, if_so}[condition ? 1 : 0];
}

/// atan(small / large), for 0 <= small <= large.
double first_octant_angle(double small, double large) {
    static constexpr std::array atan_of_eighths{
        0.0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        0.7853981633974483,
    };
    constexpr Polynomial<6> tail{1.0 / 3,  -1.0 / 5,  1.0 / 7, -1.0 / 9,
                                 1.0 / 11, -1.0 / 13, 1.0 / 15};

    const double ratio = small < large ? small / large : 1;
    const auto eighths = static_cast<unsigned>(ratio * 8 + 0.25);
    const double nearby = eighths / 8.0;
    const double x = (ratio - nearby) / (1 + ratio * nearby);
    return atan_of_eighths[eighths] + (x - x * x * x * tail(x * x));
}

}  // namespace

double sin(double radians) noexcept { return shifted_sine(radians, 0); }

double cos(double radians) noexcept { return shifted_sine(radians, 1); }

double atan2(double y, double x) noexcept {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (!(across + up > 0)) return across + up;  // Zero or NaN.

    double angle = first_octant_angle(std::min(across, up), std::max(across, up));
    angle = choose(up > across, pi / 2 - angle, angle);
    angle = choose(x < 0, pi - angle, angle);
    return angle == pi ? pi : choose(y < 0, -angle, angle);
}

double hypot(double x, double y) noexcept {
    const double larger = std::max(std::abs(x), std::abs(y));
    if (larger >= 1e-150 && larger <= 1e150) return std::sqrt(x * x + y * y);

    const double scale = larger > 1 ? 0x1p-600 : 0x1p600;
    x *= scale;
    y *= scale;
    return std::sqrt(x * x + y * y) / scale;
}

double exp(double x) noexcept {
    if (!(x < 710)) return x * HUGE_VAL;  // Infinity or NaN.
    if (x < -746) return 0;

    constexpr auto tail = factorial_series<11>(2, 1, 1);
    const double doublings = std::floor(x * 1.4426950408889634 + 0.5);
    const double rest = x - doublings * 0x1.62e42fefp-1 - doublings * 0x1.473de6af278edp-34;
    return std::ldexp(1 + (rest + rest * rest * tail(rest)), static_cast<int>(doublings));
}

double log(double x) noexcept {
    if (x == 0) return -HUGE_VAL;
    if (!(x > 0)) return std::numeric_limits<double>::quiet_NaN();
    if (x == HUGE_VAL) return x;

    int exponent = 0;
    double near_one = std::frexp(x, &exponent);
    if (near_one < 0.7071067811865476) {
        near_one *= 2;
        --exponent;
    }
    // log(1 + f) = 2 atanh(z), arranged so that its leading term, f, is exact.
    constexpr Polynomial<10> tail{{2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15,
                                   2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23}};
    const double f = near_one - 1;
    const double z = f / (2 + f);
    const double rest = f - z * (f - z * z * tail(z * z));
    return exponent * 0x1.62e42fefp-1 + (rest + exponent * 0x1.473de6af278edp-34);
}

}  // namespace wend::math

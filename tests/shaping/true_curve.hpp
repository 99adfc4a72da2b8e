#pragma once

#include <cmath>
#include <complex>
#include <functional>

#include "support/testing.hpp"

namespace wend::test {

using Real = long double;
using Complex = std::complex<Real>;

/// Whether `path`, baked to `tolerance`, is within it of `curve` at the same distances, and as
/// long to a tenth of it. The curve's parameter runs from 0 to 1. Its length comes from chords, by
/// Richardson extrapolation, so no derivative is needed.
inline testing::AssertionResult follows(const Path& path, const std::function<Complex(Real)>& curve,
                                        double tolerance, int steps = 2000) {
    const Track track = must(bake(path, {.tolerance = tolerance}));
    Real s = 0;
    Complex last = curve(0);
    for (int i = 1; i <= steps; ++i) {
        const Complex middle = curve((i - 0.5L) / steps);
        const Complex next = curve(static_cast<Real>(i) / steps);
        s += (4 * (std::abs(middle - last) + std::abs(next - middle)) - std::abs(next - last)) / 3;
        last = next;
        const Vec2 truth{static_cast<double>(next.real()), static_cast<double>(next.imag())};
        auto outcome = near(track.point_at(static_cast<double>(s)), truth, tolerance);
        if (!outcome) return outcome << " at " << s;
    }
    if (std::abs(track.length() - s) <= tolerance / 10) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the length is off by " << track.length() - s;
}

}  // namespace wend::test

#pragma once

#include <cmath>
#include <complex>
#include <functional>

#include "support/testing.hpp"

namespace wend::test {

using Real = long double;
using Complex = std::complex<Real>;

using TrueCurve = std::function<Complex(Real)>;

/// From chords, by Richardson extrapolation, so that no derivative is needed.
inline Real length_of(const TrueCurve& curve, Real t0, Real t1, Complex from, Complex to) {
    const Real t = (t0 + t1) / 2;
    const Complex middle = curve(t);
    const Real one = std::abs(to - from);
    const Real two = std::abs(middle - from) + std::abs(to - middle);
    if (two - one <= 1e-5L * two + 1e-12L) return two + (two - one) / 3;
    return length_of(curve, t0, t, from, middle) + length_of(curve, t, t1, middle, to);
}

/// Whether `path`, baked to `tolerance`, is within it of `curve` at the same distances, and as
/// long to a tenth of it. The curve's parameter runs from 0 to 1.
inline testing::AssertionResult follows(const Path& path, const TrueCurve& curve, double tolerance,
                                        int steps = 2000) {
    const Track track = must(bake(path, {.tolerance = tolerance}));
    Real s = 0;
    Complex last = curve(0);
    for (int i = 1; i <= steps; ++i) {
        const Real t = static_cast<Real>(i) / steps;
        const Complex next = curve(t);
        s += length_of(curve, t - 1.0L / steps, t, last, next);
        last = next;
        const Vec2 truth{static_cast<double>(next.real()), static_cast<double>(next.imag())};
        auto outcome = near(track.point_at(static_cast<double>(s)), truth, tolerance);
        if (!outcome) return outcome << " at " << s;
    }
    if (std::abs(track.length() - s) <= tolerance / 10) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the length is off by " << track.length() - s;
}

}  // namespace wend::test

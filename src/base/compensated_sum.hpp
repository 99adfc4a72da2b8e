#pragma once

namespace wend::detail {

/// A running total that carries its own rounding error (Knuth's two-sum), so that a million
/// additions are as good as one.
struct CompensatedSum {
    double value = 0;
    double remainder = 0;

    [[nodiscard]] CompensatedSum plus(double term) const {
        const double sum = value + term;
        const double absorbed = sum - value;
        const double lost = remainder + ((value - (sum - absorbed)) + (term - absorbed));
        const double rounded = sum + lost;
        return {rounded, lost - (rounded - sum)};
    }
};

}  // namespace wend::detail

#pragma once

#include <array>
#include <cstddef>

namespace wend::detail {

/// Finds the four numbers that best meet any number of linear equations.
class LeastSquares4 {
public:
    using Row = std::array<double, 4>;

    /// Asks that the sum of `row[i] * x[i]` be `value`.
    void add(const Row& row, double value, double weight = 1) {
        for (std::size_t i = 0; i < 4; ++i) {
            const double factor = row[i] * weight;
            for (std::size_t j = i; j < 4; ++j) matrix_[i][j] += factor * row[j];
            values_[i] += factor * value;
        }
    }

    /// A number that the equations leave open is 0.
    [[nodiscard]] Row solve() const {
        std::array<Row, 4> matrix = matrix_;
        Row x = values_;
        const auto is_open = [&](std::size_t i) { return !(matrix[i][i] > 1e-12 * matrix_[i][i]); };
        for (std::size_t i = 0; i < 4; ++i) {
            if (is_open(i)) continue;
            for (std::size_t j = i + 1; j < 4; ++j) {
                const double factor = matrix[i][j] / matrix[i][i];
                for (std::size_t k = j; k < 4; ++k) matrix[j][k] -= factor * matrix[i][k];
                x[j] -= factor * x[i];
            }
        }
        for (std::size_t i = 4; i-- > 0;) {
            for (std::size_t j = i + 1; j < 4; ++j) x[i] -= matrix[i][j] * x[j];
            x[i] = is_open(i) ? 0 : x[i] / matrix[i][i];
        }
        return x;
    }

private:
    std::array<Row, 4> matrix_{};  ///< Symmetric, so only the upper half is kept.
    Row values_{};
};

}  // namespace wend::detail

#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace wend::detail {

/// A symmetric positive definite matrix that ties each unknown to two on either side, round a ring.
/// Only its last two rows fill in when it is factored, so solving takes linear time.
class RingMatrix {
public:
    explicit RingMatrix(std::size_t size) : size_(size), cells_(5 * size) {}

    void clear() { std::ranges::fill(cells_, 0.0); }

    /// `column` must not be past `row`.
    double& at(std::size_t row, std::size_t column) {
        if (is_full(row)) return cells_[(row + 5 - size_) * size_ + column];
        return cells_[3 * row + (row - column)];
    }

    /// Replaces the right-hand side with the solution, and the matrix with its L D L' factors.
    void solve(std::span<double> values) {
        for (std::size_t row = 0; row < size_; ++row) {
            for (std::size_t column = first(row); column <= row; ++column) {
                double rest = at(row, column);
                for (std::size_t k = std::max(first(row), first(column)); k < column; ++k) {
                    rest -= at(row, k) * at(column, k) * at(k, k);
                }
                at(row, column) = column < row ? rest / at(column, column) : rest;
            }
            for (std::size_t k = first(row); k < row; ++k) values[row] -= at(row, k) * values[k];
        }
        for (std::size_t row = 0; row < size_; ++row) values[row] /= at(row, row);
        for (std::size_t row = size_; row-- > 0;) {
            for (std::size_t k = first(row); k < row; ++k) values[k] -= at(row, k) * values[row];
        }
    }

private:
    [[nodiscard]] bool is_full(std::size_t row) const { return row + 2 >= size_; }
    [[nodiscard]] std::size_t first(std::size_t row) const {
        return is_full(row) || row < 2 ? 0 : row - 2;
    }

    std::size_t size_;
    std::vector<double> cells_;
};

}  // namespace wend::detail

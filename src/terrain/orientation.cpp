#include "terrain/orientation.hpp"

#include <array>

namespace wend::detail {
namespace {

/// A sum of up to six products, held without rounding as terms that share no binary place.
class ExactSum {
public:
    void add_product(double a, double b) {
        const double a_high = high_half(a);
        const double b_high = high_half(b);
        const double a_low = a - a_high;
        const double b_low = b - b_high;
        const double rounded = a * b;
        add(a_low * b_low - (rounded - a_high * b_high - a_low * b_high - a_high * b_low));
        add(rounded);
    }

    [[nodiscard]] int sign() const {
        for (std::size_t i = count_; i-- > 0;) {
            if (terms_[i] != 0) return terms_[i] > 0 ? 1 : -1;
        }
        return 0;
    }

private:
    /// The first 26 bits, so that products of halves are exact.
    static double high_half(double x) {
        const double scaled = x * (0x1p27 + 1);
        return scaled - (scaled - x);
    }

    void add(double carry) {
        for (std::size_t i = 0; i < count_; ++i) {
            const double sum = carry + terms_[i];
            const double taken = sum - carry;
            terms_[i] = (carry - (sum - taken)) + (terms_[i] - taken);
            carry = sum;
        }
        terms_[count_++] = carry;
    }

    std::array<double, 12> terms_{};  ///< The smallest first.
    std::size_t count_ = 0;
};

}  // namespace

int exact_orientation(Vec2 a, Vec2 b, Vec2 c) {
    ExactSum area;
    for (const auto& [from, to] : {std::array{a, b}, std::array{b, c}, std::array{c, a}}) {
        area.add_product(from.x, to.y);
        area.add_product(-from.y, to.x);
    }
    return area.sign();
}

}  // namespace wend::detail

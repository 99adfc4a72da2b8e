#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "geometry/polynomial.hpp"

namespace wend::detail {

/// A continuous curve from (0, 0) to (1, 1).
struct EasingShape {
    ValueAndSlope (*at)(double k) = nullptr;
    /// In rising order. Null for a shape that never turns back.
    std::vector<double> (*turning_points)() = nullptr;
};

struct EasingFamily {
    std::string_view name;
    EasingShape in;
    /// The first half of the InOut form, where that is not `in`.
    EasingShape in_out{};
    /// A symmetric shape has no Out form, and its name takes no ending.
    bool is_symmetric = false;
};

std::span<const EasingFamily> easing_families();

}  // namespace wend::detail

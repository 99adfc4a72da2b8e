#pragma once

#include <string_view>
#include <wend/shaping/fit.hpp>

namespace wend::detail {

/// What a shape may use of the tolerance. Baking needs the rest.
inline constexpr double shape_share = 0.1;

/// Fails if rounding alone, in a shape of this size, would use up that share.
Status check_size(double size, std::string_view place, double tolerance);

struct FitBudget {
    double stray;  ///< How far one cubic may be from the curve, at the same distance along both.
    double drift;  ///< How much the errors in length of all the cubics may add up to.
    double noise = 0;  ///< How far rounding moves the curve's points, beyond their last digit.
};

/// Continues `path` from its last knot, which stands for the curve's point at `from`.
Status append_fit(Path& path, const ParametricCurve& curve, double from, double to,
                  FitBudget budget);

}  // namespace wend::detail

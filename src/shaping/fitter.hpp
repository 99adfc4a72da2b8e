#pragma once

#include <wend/shaping/fit.hpp>

namespace wend::detail {

/// What a shape may use of the tolerance. Baking needs the rest.
inline constexpr double shape_share = 0.1;

struct FitBudget {
    double stray;  ///< How far one cubic may be from the curve, at the same distance along both.
    double drift;  ///< How much the errors in length of all the cubics may add up to.
};

/// Continues `path` from its last knot, which stands for the curve's point at `from`.
Status append_fit(Path& path, const ParametricCurve& curve, double from, double to,
                  FitBudget budget);

}  // namespace wend::detail

#pragma once

#include <cstddef>
#include <string_view>
#include <wend/base/result.hpp>

/// Leaves the calling function with the error of a Status or Result, if it has one.
#define WEND_TRY(...) \
    if (const auto& tried_ = (__VA_ARGS__); !tried_) return tried_.error()

/// The same, with the error placed within `parent`, which is evaluated only on failure.
#define WEND_TRY_WITHIN(parent, ...) \
    if (const auto& tried_ = (__VA_ARGS__); !tried_) return tried_.error().within(parent)

namespace wend::detail {

// Checks of outside input. Each also refuses NaN, infinity and anything past limits::max_magnitude.
Status check_number(double value, std::string_view place);
Status check_not_negative(double value, std::string_view place);
Status check_positive(double value, std::string_view place);
Status check_share(double value, std::string_view place);  ///< From 0 to 1.
/// Refuses what can only be degrees.
Status check_slope(double radians, std::string_view place);
Status check_tolerance(double tolerance);

/// `things` is a plural noun, such as "knots".
Status check_count(double count, std::size_t limit, std::string_view things);

}  // namespace wend::detail

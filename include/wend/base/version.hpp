#pragma once

#include <string_view>

namespace wend {

/// The version of the linked library, as "major.minor.patch".
[[nodiscard]] std::string_view version() noexcept;

}  // namespace wend

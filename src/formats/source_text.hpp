#pragma once

#include <string>
#include <string_view>
#include <wend/base/result.hpp>

namespace wend::detail {

/// A file's bytes as UTF-8 with no byte-order mark. UTF-16 must have its mark.
Result<std::string> decode_text(std::string_view bytes);

/// "line 3, column 14", counting characters from 1.
std::string line_and_column(std::string_view text, std::size_t offset);

}  // namespace wend::detail

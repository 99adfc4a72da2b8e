#pragma once

#include <filesystem>
#include <string>
#include <wend/base/result.hpp>

namespace wend::detail {

/// In UTF-8, for messages.
std::string name_for_messages(const std::filesystem::path& file);

/// Stops as soon as the file is past `limits::max_file_bytes`.
Result<std::string> load_bytes(const std::filesystem::path& file);

}  // namespace wend::detail

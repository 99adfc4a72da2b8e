#pragma once

#include <wend/formats/scene_file.hpp>

#include "formats/json.hpp"

namespace wend::detail {

using JsonReader = Result<Scene> (*)(const Json& root, const ReadOptions& options,
                                     Warnings& warnings);

/// Decodes and parses the bytes, runs `reader`, and names the file in all that it reports.
Result<LoadedScene> read_json_with(JsonReader reader, std::string_view bytes,
                                   const ReadOptions& options);

Result<Scene> read_wend(const Json& root, const ReadOptions& options, Warnings& warnings);

bool is_cocos(const Json& root);
Result<Scene> read_cocos(const Json& root, const ReadOptions& options, Warnings& warnings);

}  // namespace wend::detail

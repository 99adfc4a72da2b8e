#pragma once

// Needs the wend::formats target.

#include <filesystem>
#include <string_view>
#include <vector>
#include <wend/formats/scene_file.hpp>

namespace wend {

/// Reads any supported format, told by its content.
Result<LoadedScene> read_scene(std::string_view bytes, const ReadOptions& options = {});
Result<LoadedScene> load_scene(const std::filesystem::path& file, ReadOptions options = {});

struct SaveOptions {
    /// The range of x to write of endless ground. By default, its first eight chunks.
    std::optional<Stretch> span{};
};

/// Writes the format that the file's name implies: *.wend.json for the scene, and *.glb or *.json
/// for its ground.
Status save_scene(const std::filesystem::path& file, const Scene& scene,
                  const SaveOptions& options = {});

/// What replacing `file` would lose that no Scene holds: the comments in it.
[[nodiscard]] std::vector<Warning> overwrite_warnings(const std::filesystem::path& file);

/// Leaves either the old file or the new one, never a part of either.
Status save_bytes(const std::filesystem::path& file, std::string_view bytes);

}  // namespace wend

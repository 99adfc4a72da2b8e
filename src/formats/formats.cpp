#include <algorithm>
#include <wend/formats/formats.hpp>

#include "base/check.hpp"
#include "formats/dressing.hpp"
#include "formats/files.hpp"
#include "formats/readers.hpp"
#include "formats/source_text.hpp"

namespace wend {
namespace {

using namespace detail;

constexpr std::string_view what_is_read =
    R"(Wend reads scene files, which have "wend": 1, and Cocos Creator 1.x and 2.x clips)";

Result<Scene> read_any_json(const Json& root, const ReadOptions& options, Warnings& warnings) {
    if (root.find("wend")) return read_wend(root, options, warnings);
    if (is_cocos(root)) return read_cocos(root, options, warnings);
    return root.error(ErrorCode::unsupported, "unknown kind of JSON; " + std::string(what_is_read));
}

/// Whether the text is plainly something else, and not JSON with a slip in it.
bool is_other_text(std::string_view bytes) {
    const Result<std::string> text = decode_text(bytes);
    if (!text) return false;
    const std::size_t first = text->find_first_not_of(" \t\r\n");
    return first != std::string::npos && text->find_first_of("{[/", first) != first;
}

bool has_ending(const std::string& name, std::string_view ending) {
    const auto lower = [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    };
    return name.size() >= ending.size() &&
           std::ranges::equal(name.substr(name.size() - ending.size()), ending, {}, lower);
}

Result<std::string> write_ground(const Scene& scene, const SaveOptions& options,
                                 const auto& write) {
    const Result<World> world = play(scene);
    WEND_TRY(world);
    const auto pieces = dress_all(*world, options.span);
    WEND_TRY(pieces);
    return write(*pieces);
}

}  // namespace

Result<LoadedScene> read_scene(std::string_view bytes, const ReadOptions& options) {
    Result<LoadedScene> loaded = read_json_with(read_any_json, bytes, options);
    if (loaded || !is_other_text(bytes)) return loaded;
    return Error(ErrorCode::unsupported, "line 1", "unknown format; " + std::string(what_is_read))
        .in_file(options.file);
}

Result<LoadedScene> load_scene(const std::filesystem::path& file, ReadOptions options) {
    const Result<std::string> bytes = load_bytes(file);
    WEND_TRY(bytes);
    if (options.file.empty()) options.file = name_for_messages(file);
    return read_scene(*bytes, options);
}

Status save_scene(const std::filesystem::path& file, const Scene& scene,
                  const SaveOptions& options) {
    const std::string name = name_for_messages(file);
    const bool is_glb = has_ending(name, ".glb");
    if (!is_glb && !has_ending(name, ".json")) {
        return Error(ErrorCode::unsupported, "",
                     "this name implies no format that Wend writes; end it with .wend.json, .glb "
                     "or .json")
            .in_file(name);
    }
    const Result<std::string> bytes =
        has_ending(name, ".wend.json")
            ? write_scene_file(scene)
            : write_ground(scene, options, is_glb ? write_glb : write_ground_json);
    WEND_TRY(bytes);
    return save_bytes(file, *bytes);
}

std::vector<Warning> overwrite_warnings(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return {};
    const Result<std::string> bytes = load_bytes(file);
    const Result<std::string> text = bytes ? decode_text(*bytes) : bytes;
    if (!text || !has_json_comments(*text)) return {};
    return {{.file = name_for_messages(file), .cause = "overwriting it loses its comments"}};
}

}  // namespace wend

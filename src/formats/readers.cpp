#include "formats/readers.hpp"

#include "base/check.hpp"
#include "formats/source_text.hpp"

namespace wend::detail {

Result<LoadedScene> read_json_with(JsonReader reader, std::string_view bytes,
                                   const ReadOptions& options) {
    Warnings warnings;
    Result<Scene> scene = [&]() -> Result<Scene> {
        WEND_TRY(check_tolerance(options.tolerance.value_or(default_tolerance)));
        Result<std::string> text = decode_text(bytes);
        WEND_TRY(text);
        const Result<JsonDocument> document = parse_json(std::move(*text));
        WEND_TRY(document);
        return reader(Json(*document), options, warnings);
    }();
    if (!scene) return scene.error().in_file(options.file);
    return LoadedScene{std::move(*scene), warnings.for_file(options.file)};
}

}  // namespace wend::detail

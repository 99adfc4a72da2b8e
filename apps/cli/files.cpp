#include <cctype>

#include "commands.hpp"
#include "output.hpp"

namespace wend::cli {

Result<Scene> load(const Input& input) {
    Result<LoadedScene> loaded = load_scene(input.file, input.read);
    TRY(loaded);
    warn(loaded->warnings);
    return std::move(loaded->scene);
}

Result<World> open(const Input& input) {
    Result<Scene> scene = load(input);
    TRY(scene);
    if (!input.paths.empty()) {
        // Faults are reported by their place in the file, so look for them before anything moves.
        TRY(play(*scene));
        scene = select_paths(std::move(*scene), input.paths);
        if (!scene) return scene.error().within("--path");
    }
    if (input.population) scene = populate(std::move(*scene), *input.population);
    TRY(scene);
    return play(std::move(*scene));
}

Status convert(const World& world, const ConvertRequest& request) {
    warn(overwrite_warnings(request.output));
    TRY(save_scene(request.output, world.scene(), request.options));
    std::string name = request.output;
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    Output out;
    out.print("Wrote {} to {}\n",
              name.ends_with(".wend.json")
                  ? contents_of(world.scene())
                  : "the ground of " + counted(world.terrains().size(), "terrain"),
              printable(request.output));
    return out.flush();
}

Status render(const World& world, const RenderRequest& request) {
    const auto picture = draw_svg(world.scene(), request.options);
    TRY(picture);
    warn(picture->warnings);
    TRY(save_bytes(request.output, picture->bytes));

    Output out;
    const std::string paths = counted(world.tracks().size(), "path");
    const std::string events = counted(picture->events, "event");
    if (picture->followers > 0 && picture->seconds > 0) {
        out.print("Walked {} along {} for {:.4g} s, with {}.\n",
                  counted(picture->followers, "follower"), paths, picture->seconds, events);
    } else if (picture->seconds > 0) {
        out.print("Played {:.4g} s, with {}.\n", picture->seconds, events);
    }
    out.print(
        "Drew {} in {}{}.{}\n", contents_of(world.scene()), printable(request.output),
        picture->spacing == 0 ? "" : fmt::format(", with a dot every {} units", picture->spacing),
        picture->seconds > 0 ? " Open it in a browser to see them move." : "");
    return out.flush();
}

}  // namespace wend::cli

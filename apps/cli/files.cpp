#include <wend/formats/formats.hpp>
#include <wend/formats/picture.hpp>

#include "commands.hpp"
#include "output.hpp"

namespace wend::cli {

Result<World> open(const Input& input) {
    Result<LoadedScene> loaded = load_scene(input.file, input.read);
    TRY(loaded);
    warn(loaded->warnings);

    Result<Scene> scene = std::move(loaded->scene);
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

Status convert(const World& world, const std::string& output) {
    warn(overwrite_warnings(output));
    TRY(save_scene(output, world.scene()));
    Output out;
    out.print("Wrote {} to {}\n", contents_of(world.scene()), printable(output));
    return out.flush();
}

Status render(const World& world, const RenderRequest& request) {
    const auto picture = draw_svg(
        world.scene(),
        {.spacing = request.spacing, .seconds = request.seconds, .handles = !request.no_handles});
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
        world.tracks().empty() ? "" : fmt::format(", with a dot every {} units", picture->spacing),
        picture->seconds > 0 ? " Open it in a browser to see them move." : "");
    return out.flush();
}

}  // namespace wend::cli

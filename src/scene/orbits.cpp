#include "scene/orbits.hpp"

#include "motion/orbit/orbiter_core.hpp"
#include "scene/holds.hpp"

namespace wend::detail {
namespace {

/// Looks up the names, and gives the command a time.
Result<OrbiterCommand> resolved(const SceneOrbiterCommand& given, const Arena& arena,
                                const BakedPaths& paths) {
    OrbiterCommand command = given.command.at(given.command.time.value_or(0));
    WEND_TRY(check_not_negative(*command.time, "time"));
    if (!given.anchor.empty()) {
        const Result<std::uint32_t> anchor = arena.find_anchor(given.anchor);
        WEND_TRY_WITHIN("anchor", anchor);
        command.anchor = *anchor;
    }
    if (!given.path.empty()) {
        const Result<Track> track = paths.find(given.path);
        WEND_TRY_WITHIN("path", track);
        command.track = *track;
    }
    WEND_TRY(check_command(command, ArenaData::of(arena)));
    return command;
}

}  // namespace

Result<Arena> arena_of(const Scene& scene, const BakedPaths& paths) {
    WEND_TRY(NameIndex().fill(scene.anchors, "anchor"));
    WEND_TRY(NameIndex().fill(scene.obstacles, "obstacle"));
    WEND_TRY(NameIndex().fill(scene.walls, "wall"));
    WEND_TRY(NameIndex().fill(scene.finish_lines, "finishLine"));
    ArenaLayout layout{.obstacles = scene.obstacles,
                       .walls = scene.walls,
                       .finish_lines = scene.finish_lines,
                       .corridor = scene.corridor,
                       .tolerance = scene.tolerance};
    for (const SceneAnchor& given : scene.anchors) {
        Anchor anchor{given.name, given.at, given.radius, given.on_hit, {}, given.patrol};
        if (!given.path.empty()) {
            const Result<Track> track = paths.find(given.path);
            WEND_TRY_WITHIN(element("anchors", layout.anchors.size()) + ".path", track);
            anchor.track = *track;
        }
        layout.anchors.push_back(std::move(anchor));
    }
    return bake_arena(std::move(layout));
}

Result<Orbiter> launch_in_scene(const SceneOrbiter& given, const Arena& arena,
                                const BakedPaths& paths) {
    if (given.options.time != 0) {
        return Error(ErrorCode::bad_value, "time", "in a scene, an orbiter starts at 0");
    }
    Result<Orbiter> orbiter = launch(arena, given.options);
    WEND_TRY(orbiter);

    std::vector<OrbiterCommand> commands;
    for (const SceneOrbiterCommand& command : given.commands) {
        const Result<OrbiterCommand> ready = resolved(command, arena, paths);
        WEND_TRY_WITHIN(element("commands", commands.size()), ready);
        commands.push_back(*ready);
    }
    for (std::size_t i = 0; i < given.holds.size(); ++i) {
        const std::string& anchor = given.holds[i].anchor;
        if (!anchor.empty()) WEND_TRY_WITHIN(element("holds", i), arena.find_anchor(anchor));
    }
    const Result<std::vector<Hold>> holds = merged(given.holds);
    WEND_TRY(holds);
    for (const Hold& hold : *holds) {
        const auto anchor =
            hold.anchor.empty() ? std::nullopt : std::optional(*arena.find_anchor(hold.anchor));
        commands.push_back(OrbiterCommand::press(anchor).at(hold.from));
        commands.push_back(OrbiterCommand::release().at(hold.to));
    }
    WEND_TRY(send_in_order(*orbiter, commands));
    return orbiter;
}

}  // namespace wend::detail

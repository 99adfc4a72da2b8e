#pragma once

// The scene file's arena and orbiters. See schema_terms.hpp.

#include <wend/scene/scene_orbits.hpp>

#include "formats/schema_terms.hpp"

namespace wend::detail {

enum class OrbitPreset : std::uint8_t { simple };

constexpr auto words_for(OrbitPreset /*tag*/) { return words("simple"); }
constexpr auto words_for(OnHit /*tag*/) { return words("stop", "bounce", "report"); }
constexpr auto words_for(Hook /*tag*/) { return words("tangent", "instant"); }
constexpr auto words_for(Turn /*tag*/) { return words("passing", "positive", "negative"); }
constexpr auto words_for(Choose /*tag*/) { return words("nearest", "best"); }
constexpr auto words_for(OrbiterCommand::Kind /*tag*/) {
    return words("press", "release", "reel", "setVelocity", "join", "place", "leave");
}

void describe(auto& field, Is<SceneAnchor> auto& anchor) {
    field.always("name", anchor.name);
    field.optional("path", anchor.path);
    anchor.path.empty() ? field.required("at", anchor.at) : field.optional("at", anchor.at);
    field.optional("radius", anchor.radius);
    field.optional("onHit", anchor.on_hit);
    field.optional("speed", anchor.patrol.speed);
    field.optional("wrap", anchor.patrol.wrap);
    field.optional("s", anchor.patrol.s);
}

void describe(auto& field, Is<Obstacle> auto& obstacle) {
    field.always("name", obstacle.name);
    field.required("at", obstacle.at);
    field.always("radius", obstacle.radius);
    field.optional("onHit", obstacle.on_hit);
}

void describe(auto& field, Is<Wall> auto& wall) {
    field.always("name", wall.name);
    field.required("from", wall.from);
    field.required("to", wall.to);
    field.optional("onHit", wall.on_hit);
    field.optional("freeStanding", wall.free_standing);
}

void describe(auto& field, Is<FinishLine> auto& line) {
    field.always("name", line.name);
    field.required("from", line.from);
    field.required("to", line.to);
    field.optional("onHit", line.on_hit);
}

void describe(auto& field, Is<Corridor> auto& corridor) {
    field.always("name", corridor.name);
    field.always("seed", corridor.seed);
    field.optional("difficulty", corridor.difficulty);
    field.optional("width", corridor.width);
    field.optional("start", corridor.start);
    field.optional("direction", corridor.direction);
    field.optional("onHit", corridor.on_hit);
}

void describe(auto& field, Is<Reel> auto& reel) {
    field.optional("speed", reel.speed);
    field.optional("minRadius", reel.min_radius);
    field.optional("maxRadius", reel.max_radius);
}

void describe(auto& field, Is<OrbitRules> auto& rules) {
    // A preset fills in the fields that follow, and is saved as those.
    if constexpr (requires { rules = {}; }) {
        std::optional<OrbitPreset> preset;
        field.optional("preset", preset);
        if (preset) rules = OrbitRules::simple();
    }
    field.optional("hook", rules.hook);
    field.optional("turn", rules.turn);
    field.optional("turnRate", rules.turn_rate);
    field.optional("choose", rules.choose);
    field.optional("range", rules.range);
    field.optional("reel", rules.reel);
    field.optional("sling", rules.sling);
    field.optional("wallGrace", rules.wall_grace);
}

void describe(auto& field, Is<SceneOrbiterCommand> auto& given) {
    using enum OrbiterCommand::Kind;
    auto& command = given.command;
    field.optional("time", command.time);
    field.required("do", command.kind);
    if (command.kind == press) field.optional("anchor", given.anchor);
    if (command.kind == reel) field.required("speed", command.speed);
    if (command.kind == set_velocity) field.required("velocity", command.velocity);
    if (command.kind == join || command.kind == place) field.required("path", given.path);
    if (command.kind == join || command.kind == place) field.optional("s", command.approach.s);
    if (command.kind == join) field.optional("turnRadius", command.approach.turn_radius);
}

void describe(auto& field, Is<SceneOrbiter> auto& orbiter) {
    field.always("name", orbiter.name);
    field.always("at", orbiter.options.at);
    field.always("velocity", orbiter.options.velocity);
    field.optional("radius", orbiter.options.radius);
    describe(field, orbiter.options.rules);
    field.optional("trailSeconds", orbiter.options.trail_seconds);
    field.optional("holds", orbiter.holds);
    field.optional("commands", orbiter.commands);
}

}  // namespace wend::detail

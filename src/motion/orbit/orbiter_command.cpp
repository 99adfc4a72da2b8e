// What an orbiter is told, and the checks on it.

#include "motion/orbit/orbiter_core.hpp"

namespace wend {

OrbiterCommand OrbiterCommand::press(std::optional<std::uint32_t> anchor) {
    return {.kind = Kind::press, .anchor = anchor};
}

OrbiterCommand OrbiterCommand::release() { return {.kind = Kind::release}; }

OrbiterCommand OrbiterCommand::reel(double speed) { return {.kind = Kind::reel, .speed = speed}; }

OrbiterCommand OrbiterCommand::set_velocity(Vec2 velocity) {
    return {.kind = Kind::set_velocity, .velocity = velocity};
}

OrbiterCommand OrbiterCommand::join(const Track& track, const Approach& approach) {
    return {.kind = Kind::join, .track = track, .approach = approach};
}

OrbiterCommand OrbiterCommand::place(const Track& track, double s) {
    return {.kind = Kind::place, .track = track, .approach = {.s = s}};
}

OrbiterCommand OrbiterCommand::leave() { return {.kind = Kind::leave}; }

OrbiterCommand OrbiterCommand::at(double when) const {
    OrbiterCommand timed = *this;
    timed.time = when;
    return timed;
}

Status detail::check_command(const OrbiterCommand& command, const ArenaData& arena) {
    using Input = OrbiterCommand::Kind;
    if (command.anchor) WEND_TRY(arena.check_anchor(*command.anchor));
    WEND_TRY(check_number(command.speed, "speed"));
    WEND_TRY(check_point(command.velocity, "velocity"));
    WEND_TRY(check_number(command.approach.s.value_or(0), "s"));
    WEND_TRY(check_positive(command.approach.turn_radius.value_or(1), "turnRadius"));
    if (command.track || (command.kind != Input::join && command.kind != Input::place)) return {};
    return Error(ErrorCode::missing, "path", "this command needs a track");
}

Status detail::check_options(const OrbiterOptions& options) {
    const OrbitRules& rules = options.rules;
    WEND_TRY(check_point(options.at, "at"));
    WEND_TRY(check_point(options.velocity, "velocity"));
    WEND_TRY(check_not_negative(options.radius, "radius"));
    WEND_TRY(check_not_negative(options.time, "time"));
    WEND_TRY(check_not_negative(options.trail_seconds, "trailSeconds"));
    WEND_TRY(check_positive(rules.turn_rate.value_or(1), "turnRate"));
    WEND_TRY(check_not_negative(rules.range.value_or(0), "range"));
    WEND_TRY(check_not_negative(rules.wall_grace.value_or(0), "wallGrace"));
    WEND_TRY(check_number(rules.reel.speed, "reel.speed"));
    WEND_TRY(check_not_negative(rules.reel.min_radius, "reel.minRadius"));
    WEND_TRY(check_not_negative(rules.reel.max_radius.value_or(0), "reel.maxRadius"));
    if (rules.reel.max_radius.value_or(never) >= rules.reel.min_radius) return {};
    return Error(ErrorCode::bad_value, "reel.maxRadius", "is less than minRadius");
}

}  // namespace wend

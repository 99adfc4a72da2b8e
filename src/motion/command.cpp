#include <wend/motion/command.hpp>

namespace wend {

Command Command::seek(double s) { return {.kind = Kind::seek, .amount = s}; }

Command Command::pause() { return {.kind = Kind::pause}; }

Command Command::resume() { return {.kind = Kind::resume}; }

Command Command::reverse() { return {.kind = Kind::reverse}; }

Command Command::set_speed(double speed) { return {.kind = Kind::set_speed, .amount = speed}; }

Command Command::slow(double factor, double seconds) {
    return {.kind = Kind::slow, .amount = factor, .seconds = seconds};
}

Command Command::stun(double seconds) { return {.kind = Kind::stun, .seconds = seconds}; }

Command Command::knock_back(double distance, double seconds) {
    return {.kind = Kind::knock_back, .amount = distance, .seconds = seconds};
}

Command Command::kill() { return {.kind = Kind::kill}; }

Command Command::move_end(Vec2 to, Vec2 velocity) {
    return {.kind = Kind::move_end, .point = to, .velocity = velocity};
}

Command Command::set_track(const Track& track, Keep keep) {
    return {.kind = Kind::set_track, .track = track, .keep = keep};
}

Command Command::set_goal(std::string_view junction) {
    return {.kind = Kind::set_goal, .goal = std::string(junction)};
}

Command Command::at(double when) const {
    Command timed = *this;
    timed.time = when;
    return timed;
}

}  // namespace wend

#pragma once

#include <wend/motion/arena.hpp>

namespace wend::detail {

struct MovingPoint {
    Vec2 position;
    Vec2 velocity;
};

/// Even motion along a track, for any time in any order, as a search for hits needs it.
struct Rail {
    Track track;
    Patrol patrol;

    [[nodiscard]] MovingPoint at(double time) const;
    /// The most that it moves at from `time` on.
    [[nodiscard]] double top_speed(double time) const;
    /// How far it has come from the start of the track, with every lap counted.
    [[nodiscard]] double progress(double time) const { return patrol.s + patrol.speed * time; }
};

}  // namespace wend::detail

#pragma once

#include <cstdint>
#include <wend/track/sampling.hpp>

namespace wend {

/// What a follower does at the end of its track.
enum class Wrap : std::uint8_t {
    once,  ///< Stops.
    loop,  ///< Goes on from the other end, which on an open track is a jump.
    pingpong,
};

struct FollowerOptions {
    double speed = 100;  ///< Units a second. Negative goes backwards.
    Wrap wrap = Wrap::once;
    double s = 0;  ///< Where it starts. On a loop, any distance is wrapped onto the track.
    /// With `Measure::t` it takes as long over the track, but by even steps of the parameter.
    Measure by = Measure::distance;

    friend bool operator==(const FollowerOptions&, const FollowerOptions&) = default;
};

}  // namespace wend

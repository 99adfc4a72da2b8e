#pragma once

#include <cstdint>
#include <string_view>

namespace wend {

/// Names a follower in a crowd until it is removed, and never another one. All zero names nobody.
struct FollowerId {
    /// Small, and reused after a removal, so it can index the game's own arrays.
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    friend bool operator==(FollowerId, FollowerId) = default;
};

enum class EventKind : std::uint8_t {
    marker,  ///< Reached a marker, or set off from one at its start.
    lap,     ///< Reached the end of a loop, and is back at the beginning.
    turn,    ///< Reached an end of a ping-pong.
    arrive,  ///< Reached its last end, and stopped exactly on it.
};

/// Events come in order of time. At one instant they are in order of the follower's slot, and for
/// one follower in the order that they happen: markers on an end, the end itself, and then markers
/// on the beginning of the next lap.
struct Event {
    double time = 0;  ///< When it happened, which is usually between two frames.
    FollowerId follower{};
    EventKind kind = EventKind::marker;
    /// Of a marker, its index in `Track::markers`. Of a lap or turn, how many there have been.
    std::uint32_t index = 0;
    std::string_view of{};  ///< The marker's name. Valid until the next step.
};

[[nodiscard]] std::string_view name_of(EventKind kind) noexcept;

}  // namespace wend

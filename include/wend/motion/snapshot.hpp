#pragma once

#include <cstdint>
#include <string_view>
#include <wend/geometry/vec2.hpp>

namespace wend {

enum class State : std::uint8_t { idle, walk, arrived };

/// A follower at one instant.
struct Snapshot {
    Vec2 position{};
    Vec2 velocity{};
    /// The way it faces, of length 1: the track's tangent, turned round when going backwards.
    Vec2 direction{1, 0};
    double angle = 0;        ///< Of `direction`, in (-pi, pi].
    double s = 0;            ///< Its distance along the track.
    std::uint32_t laps = 0;  ///< Laps or turns so far.
    State state = State::idle;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

[[nodiscard]] std::string_view name_of(State state) noexcept;

}  // namespace wend

#pragma once

#include "base/dice.hpp"

namespace wend::detail {

/// What a stream rolls dice for.
enum class Chance : std::uint8_t { kind, gap, pace, height, swell, count };

/// Dice that owe nothing to those for any other purpose or item.
inline Dice dice_for(Chance purpose, std::uint32_t seed, std::uint64_t item) {
    return {seed,
            item * static_cast<std::uint64_t>(Chance::count) + static_cast<std::uint64_t>(purpose)};
}

}  // namespace wend::detail

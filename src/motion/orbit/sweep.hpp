#pragma once

#include "motion/orbit/contact.hpp"

namespace wend::detail {

enum class WallsAre : std::uint8_t {
    harmful,
    harmless,
    /// The orbiter is outside. It meets a fence when its centre crosses, whatever the fence does.
    behind_it,
};

struct SweepFilter {
    WallsAre walls = WallsAre::harmful;
    std::optional<std::uint32_t> spared_anchor{};
    /// Leaves out finish lines and what only reports.
    bool only_dangers = false;
};

/// The first contact with anything in the arena.
std::optional<Contact> sweep(const ArenaData& arena, const Passage& passage,
                             const SweepFilter& filter, Effort& effort);

/// The last fence on the straight way from `inside`, if an odd number of them lie between.
std::optional<Solid> fence_between(const ArenaData& arena, Vec2 inside, Vec2 point);

}  // namespace wend::detail

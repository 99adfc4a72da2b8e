#pragma once

#include "motion/orbit/sweep.hpp"

namespace wend::detail {

/// An orbiter in free flight, at the moment of a press.
struct Flyer {
    FlightLeg line;
    double radius = 0;
    double grace_left = 0;  ///< Seconds until walls are harmful.
    bool is_outside = false;
    Vec2 inside{};  ///< A point that is inside the walls.
};

/// What a press leads to, if there is an anchor for it. The circle may be too small to fly.
std::optional<HookForecast> plan_hook(const ArenaData& arena, const OrbitRules& rules,
                                      const Flyer& flyer, std::optional<std::uint32_t> named);

}  // namespace wend::detail

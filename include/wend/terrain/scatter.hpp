#pragma once

#include <cstdint>
#include <vector>
#include <wend/terrain/ground.hpp>

namespace wend {

struct ScatterOptions {
    std::uint32_t seed = 0;
    double spacing = 100;  ///< The mean distance along the ground between places that are tried.
    /// From 0, for even steps, to 1. No two are nearer than (1 - jitter) spacings.
    double jitter = 0.5;
    double chance = 1;  ///< That a place which suits is used.
    /// A place suits if it is this steep, in radians from level, either way.
    double min_slope = 0;
    double max_slope = 0.6;

    friend bool operator==(const ScatterOptions&, const ScatterOptions&) = default;
};

struct ScatterPoint : GroundPoint {
    double roll = 0;  ///< Its own random number in [0, 1), to pick a size or a sprite by.
};

/// Places for trees and rocks, in order along the path. They go by the distance from the start of
/// the whole ground, so pieces give the same places as one long path would. Caves get none. On a
/// closed path the spacing is stretched to fit a whole number of times.
Result<std::vector<ScatterPoint>> scatter(const Ground& ground, const ScatterOptions& options = {});

}  // namespace wend

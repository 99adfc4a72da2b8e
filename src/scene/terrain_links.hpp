#pragma once

#include "scene/baked_paths.hpp"

namespace wend::detail {

/// How a terrain lies among those that it meets end to start.
struct TerrainLink {
    GroundContext context{};
    std::size_t first_of_chain = 0;
};

/// One for each terrain. Two are linked if the path of one ends where that of the other starts, and
/// both run the same way in x. Of several that could follow, the first in the list does.
std::vector<TerrainLink> link_terrains(const Scene& scene, const BakedPaths& paths);

}  // namespace wend::detail

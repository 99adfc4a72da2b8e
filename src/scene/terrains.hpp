#pragma once

#include <wend/scene/world.hpp>

#include "scene/terrain_links.hpp"

namespace wend::detail {

Result<Terrain> terrain_of(const SceneTerrain& given, const Scene& scene, const BakedPaths& paths,
                           const GroundContext& context);

/// With its holds and commands sent. `own` is the place of its terrain.
Result<Rider> ride_in_scene(const SceneRider& given, std::size_t own,
                            std::span<const Terrain> terrains, std::span<const TerrainLink> links);

}  // namespace wend::detail

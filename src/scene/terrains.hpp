#pragma once

#include <wend/scene/world.hpp>

#include "scene/baked_paths.hpp"

namespace wend::detail {

Result<Terrain> terrain_of(const SceneTerrain& given, const Scene& scene, const BakedPaths& paths);

/// With its holds and commands sent.
Result<Rider> ride_in_scene(const SceneRider& given, const Terrain& terrain);

}  // namespace wend::detail

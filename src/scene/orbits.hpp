#pragma once

#include <wend/motion/orbiter.hpp>

#include "scene/baked_paths.hpp"

namespace wend::detail {

Result<Arena> arena_of(const Scene& scene, const BakedPaths& paths);

/// With its holds and commands sent.
Result<Orbiter> launch_in_scene(const SceneOrbiter& given, const Arena& arena,
                                const BakedPaths& paths);

}  // namespace wend::detail

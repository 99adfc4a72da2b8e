#pragma once

#include <wend/terrain/collider.hpp>

#include "terrain/rings.hpp"

namespace wend::detail {

/// What convex_colliders promises, with no two vertices of a part within `gap`. There are none if
/// the rings clash.
std::optional<std::vector<Polygon>> convex_parts(std::vector<Ring> rings, double gap);

}  // namespace wend::detail

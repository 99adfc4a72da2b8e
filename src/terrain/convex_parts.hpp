#pragma once

#include <wend/terrain/collider.hpp>

#include "terrain/ground_data.hpp"

namespace wend::detail {

/// What convex_colliders promises, with no two vertices of a part within `gap`.
std::vector<Polygon> convex_parts(const GroundData& ground, double gap);

}  // namespace wend::detail

#pragma once

#include <vector>
#include <wend/scene/scene.hpp>
#include <wend/shaping/mend.hpp>

namespace wend::detail {

/// SmoothOptions::snap. Returns how many ends of each path it moved.
std::vector<std::size_t> snap_path_ends(Scene& scene, const std::vector<bool>& may_change,
                                        double radius, Side move);

}  // namespace wend::detail

#pragma once

#include <algorithm>
#include <span>

#include "geometry/vector_math.hpp"

namespace wend::detail {

/// A line across one side of an edge strip, from a vertex of the ground.
struct Rib {
    std::size_t station;  ///< Which vertex.
    Vec2 foot;
    Vec2 onward;  ///< The unit direction of the edge that follows it.
    Vec2 tip{};
    bool is_shared = false;  ///< With another piece, so its tip must stay where it is.
};

/// In depths, where it would stick out. That of a right angle is a little shorter.
inline constexpr double longest_mitre = 1.5;

/// What moves a corner by one unit from both its edges, whose unit normals these are.
inline Vec2 mitre_of(Vec2 before, Vec2 after) {
    return (before + after) / std::max(1 + dot(before, after), 1e-12);
}

/// Sets the tips by moving each edge `depth` toward its perpendicular() times `side`. Ribs that run
/// into each other go on as one, or where the edges close in on them from both sides, stop.
///
/// Unless the ribs form a loop, the first and last come with tips, whose direction they keep.
void spread_ribs(std::span<Rib> ribs, bool is_loop, double side, double depth);

}  // namespace wend::detail

#pragma once

#include <optional>

#include "terrain/rings.hpp"

namespace wend::detail {

struct RingEdge {
    std::size_t surface;
    std::uint32_t segment;  ///< As RingVertex::segment.
};

/// Why some rings do not bound an area.
struct RingClash {
    Vec2 at;
    RingEdge edge;
    /// The edge that it touches or crosses. With none, its ring is on the wrong side of another.
    std::optional<RingEdge> other{};
};

struct Triangulation {
    std::vector<Vec2> points;  ///< Of one ring after another.
    /// Three indices for each triangle, running from +x toward +y. No three are in line.
    std::vector<std::uint32_t> corners{};
    /// If there is one, the triangles are of no use. Any crossing comes before a misplaced ring.
    std::optional<RingClash> clash{};
};

/// Checks the rings and fills them, in one sweep of O(n log n) time.
Triangulation triangulate(std::span<const Ring> rings);

}  // namespace wend::detail

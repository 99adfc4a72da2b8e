#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "terrain/ground_data.hpp"

namespace wend::detail {

/// A corner of the ground's outline, and the edge that leaves it.
struct RingVertex {
    // In place of a segment, for the edges that close an open path.
    static constexpr std::uint32_t side = UINT32_MAX;
    static constexpr std::uint32_t bottom = UINT32_MAX - 1;

    Vec2 at;
    std::uint32_t segment = 0;
    /// Whether the ground thins to nothing here, so that the next ring may share the point.
    bool is_pinch = false;
};

/// A closed polygon of three or more vertices, with the ground toward its edges' perpendicular().
struct Ring {
    std::size_t surface;
    std::vector<RingVertex> vertices;
};

/// The outlines in order of x, and then the caves, leaving out any that encloses nothing.
/// Neighbouring vertices are more than `gap` apart, and more than GroundData::hair. Inside the
/// `spared` circles only the hair counts.
std::vector<Ring> trace_rings(const GroundData& ground, double gap = 0,
                              std::span<const Circle> spared = {});

/// The vertices of one surface from its start to its end. Those within a hair of the baseline are
/// put on it.
std::vector<RingVertex> trace_surface(const GroundData& ground, std::size_t surface);

/// Drops vertices until neighbours are more than `gap` apart. The ends stay, unless the last is
/// left beside the first, and which vertex comes next to an end depends only on those near it.
std::vector<RingVertex> welded(std::span<const RingVertex> line, double gap);

/// Positive for a polygon that runs from +x toward +y.
double doubled_area(std::span<const Vec2> polygon);

std::vector<Vec2> positions_of(std::span<const RingVertex> vertices);
/// One ring after another.
std::vector<Vec2> positions_of(std::span<const Ring> rings);

}  // namespace wend::detail

#pragma once

#include "terrain/triangulate.hpp"

namespace wend::detail {

// An index into Triangulation::corners also names the edge from that corner to the next.
inline constexpr std::uint32_t no_twin = UINT32_MAX;
constexpr std::uint32_t next_corner(std::uint32_t i) { return i % 3 == 2 ? i - 2 : i + 1; }
constexpr std::uint32_t previous_corner(std::uint32_t i) { return i % 3 == 0 ? i + 2 : i - 1; }

/// For each edge, the same edge in the triangle on its other side, or `no_twin`.
std::vector<std::uint32_t> find_twins(const Triangulation& mesh);

/// The bluntness of vertices so nearly in line that rounding might turn their triangle over.
inline constexpr double all_but_flat = 1e-3;

/// Flips diagonals toward a Delaunay triangulation, but only those that face an obtuse angle whose
/// tangent is smaller than `bluntness`. It stops after O(n) steps, done or not.
void flip_blunt_triangles(Triangulation& mesh, double bluntness);

}  // namespace wend::detail

#include "terrain/convex_parts.hpp"

#include <algorithm>
#include <utility>

#include "geometry/vector_math.hpp"
#include "terrain/flips.hpp"
#include "terrain/orientation.hpp"
#include "track/crossings.hpp"

namespace wend::detail {
namespace {

constexpr int most_part_vertices = 8;

bool is_convex_ring(const Ring& ring) {
    const auto at = [&](std::size_t i) { return ring.vertices[i % ring.vertices.size()].at; };
    for (std::size_t i = 0; i < ring.vertices.size(); ++i) {
        if (orientation(at(i), at(i + 1), at(i + 2)) < 0) return false;
    }
    return true;
}

/// Adds vertices along edges that dwarf the rest, such as the bottom of a long level. Otherwise
/// every valley would be joined to a far corner by slivers.
void divide_long_edges(Ring& ring) {
    const std::vector<RingVertex> old = std::exchange(ring.vertices, {});
    const auto end_of = [&](std::size_t i) { return old[i + 1 < old.size() ? i + 1 : 0].at; };
    double perimeter = 0;
    for (std::size_t i = 0; i < old.size(); ++i) perimeter += norm(end_of(i) - old[i].at);
    const double longest = 32 * perimeter / static_cast<double>(old.size());
    for (std::size_t i = 0; i < old.size(); ++i) {
        ring.vertices.push_back(old[i]);
        const auto pieces = static_cast<int>(std::ceil(norm(end_of(i) - old[i].at) / longest));
        for (int k = 1; k < pieces; ++k) {
            ring.vertices.push_back({mix(old[i].at, end_of(i), static_cast<double>(k) / pieces)});
        }
    }
}

/// Rubs out each diagonal that convexity and the limit on vertices can spare (Hertel and Mehlhorn,
/// "Fast triangulation of simple polygons", 1983).
class PartMerger {
public:
    explicit PartMerger(const Triangulation& mesh)
        : mesh_(mesh),
          next_(mesh.corners.size()),
          previous_(next_.size()),
          turns_(next_.size(), 1) {
        for (std::uint32_t edge = 0; edge < next_.size(); ++edge) {
            next_[edge] = next_corner(edge);
            previous_[edge] = previous_corner(edge);
        }
    }

    std::vector<Polygon> run() && {
        const std::vector<std::uint32_t> twins = find_twins(mesh_);
        for (std::uint32_t edge = 0; edge < twins.size(); ++edge) {
            if (twins[edge] < edge) try_merge(edge, twins[edge]);
        }
        std::vector<Polygon> parts;
        for (std::uint32_t first = 0; first < next_.size(); ++first) {
            if (next_[first] == no_twin) continue;
            Polygon& part = parts.emplace_back();
            part.reserve(most_part_vertices);
            for (std::uint32_t edge = first; next_[edge] != no_twin;) {
                if (turns_[edge] > 0) part.push_back(start(edge));
                edge = std::exchange(next_[edge], no_twin);
            }
        }
        return parts;
    }

private:
    [[nodiscard]] Vec2 start(std::uint32_t edge) const { return mesh_.points[mesh_.corners[edge]]; }

    /// How the boundary would turn at the start of `away`, were that and its twin `back` gone.
    [[nodiscard]] int turn_without(std::uint32_t away, std::uint32_t back) const {
        return orientation(start(previous_[away]), start(away), start(next_[next_[back]]));
    }

    /// Of the edge's part, less the edge's own two and any in the middle of a straight side.
    [[nodiscard]] int other_corners(std::uint32_t edge) const {
        int count = 0;
        for (std::uint32_t i = next_[next_[edge]]; i != edge; i = next_[i]) count += turns_[i];
        return count;
    }

    void try_merge(std::uint32_t edge, std::uint32_t twin) {
        const int first = turn_without(edge, twin);
        const int second = turn_without(twin, edge);
        if (first < 0 || second < 0) return;
        if (first + second + other_corners(edge) + other_corners(twin) > most_part_vertices) return;
        bridge(previous_[edge], next_[twin], first);
        bridge(previous_[twin], next_[edge], second);
        next_[edge] = no_twin;
        next_[twin] = no_twin;
    }

    void bridge(std::uint32_t from, std::uint32_t to, int turn) {
        next_[from] = to;
        previous_[to] = from;
        turns_[to] = static_cast<std::uint8_t>(turn);
    }

    const Triangulation& mesh_;
    // Round each part. An edge that is gone has no next.
    std::vector<std::uint32_t> next_;
    std::vector<std::uint32_t> previous_;
    std::vector<std::uint8_t> turns_;  ///< 1 where an edge starts at a corner, and otherwise 0.
};

/// Drops the vertices that Box2D would weld, or in single precision might not find on the hull, and
/// tells whether enough is left.
bool trim_for_box2d(Polygon& part, double gap) {
    double size = 0;
    double reach = 0;
    for (const Vec2 vertex : part) {
        size = std::max(size, norm(vertex - part.front()));
        reach = std::max({reach, std::abs(vertex.x), std::abs(vertex.y)});
    }
    // Ground too far off for floats to hold must be moved nearer by the game in any case.
    const double rounding = 0x1p-21 * size + std::min(0x1p-22 * reach, gap / 2);
    for (std::size_t i = 0; i < part.size() && part.size() >= 3;) {
        const Vec2 before = part[(i + part.size() - 1) % part.size()];
        const Vec2 chord = part[(i + 1) % part.size()] - before;
        const auto here = part.begin() + static_cast<std::ptrdiff_t>(i);
        const auto is_near = [&](Vec2 other) { return square(other - *here) <= gap * gap; };
        if (cross(*here - before, chord) > rounding * norm(chord) &&
            std::none_of(part.begin(), here, is_near)) {
            ++i;
        } else {
            part.erase(here);
            i = 0;
        }
    }
    // Box2D aborts on an area of 2^-23 or less.
    return doubled_area(part) > 0x1p-21;
}

Triangulation triangulate_for_parts(std::vector<Ring> rings) {
    // Round triangles make the fewest parts, but for a convex shape the sweep's own strips do.
    const double bluntness = std::ranges::all_of(rings, is_convex_ring) ? all_but_flat : HUGE_VAL;
    std::ranges::for_each(rings, divide_long_edges);
    Triangulation mesh = triangulate(rings);
    if (!mesh.clash) flip_blunt_triangles(mesh, bluntness);
    return mesh;
}

/// Welding can shut a narrow neck, so it is left undone around each that it does.
Triangulation triangulate_welded(const GroundData& ground, double gap) {
    std::vector<Circle> spared;
    for (int round = 0; round < 32; ++round) {
        Triangulation mesh = triangulate_for_parts(trace_rings(ground, gap, spared));
        if (!mesh.clash) return mesh;
        const auto known = std::ranges::find_if(
            spared, [&](const Circle& circle) { return contains(circle, mesh.clash->at); });
        if (known == spared.end()) {
            spared.push_back({mesh.clash->at, 4 * gap});
        } else {
            known->radius *= 4;
        }
    }
    return triangulate(trace_rings(ground));
}

}  // namespace

std::vector<Polygon> convex_parts(const GroundData& ground, double gap) {
    const Triangulation mesh = triangulate_welded(ground, gap);
    std::vector<Polygon> parts;
    for (Polygon& part : PartMerger(mesh).run()) {
        if (trim_for_box2d(part, gap)) parts.push_back(std::move(part));
    }
    return parts;
}

}  // namespace wend::detail

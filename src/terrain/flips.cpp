#include "terrain/flips.hpp"

#include <algorithm>
#include <utility>

#include "geometry/vector_math.hpp"
#include "terrain/orientation.hpp"

namespace wend::detail {
namespace {

/// The cosine and sine of the angle that faces an edge, both times the same positive number.
Vec2 facing_angle(const Triangulation& mesh, std::uint32_t edge) {
    const Vec2 apex = mesh.points[mesh.corners[previous_corner(edge)]];
    const Vec2 from = mesh.points[mesh.corners[edge]] - apex;
    const Vec2 to = mesh.points[mesh.corners[next_corner(edge)]] - apex;
    return {dot(from, to), cross(from, to)};
}

/// Turns the diagonal of the two triangles, if that makes them rounder and both stay face up.
bool try_flip(Triangulation& mesh, std::vector<std::uint32_t>& twins, std::uint32_t edge) {
    const std::uint32_t twin = twins[edge];
    if (twin == no_twin) return false;
    // Rounder means that the two facing angles add up to more than half a turn.
    const Vec2 ours = facing_angle(mesh, edge);
    const Vec2 theirs = facing_angle(mesh, twin);
    if (ours.y * theirs.x + ours.x * theirs.y >= 0 && theirs.x >= 0) return false;

    const std::uint32_t our_apex = previous_corner(edge);
    const std::uint32_t their_apex = previous_corner(twin);
    const auto at = [&](std::uint32_t corner) { return mesh.points[mesh.corners[corner]]; };
    if (orientation(at(our_apex), at(edge), at(their_apex)) <= 0) return false;
    if (orientation(at(their_apex), at(twin), at(our_apex)) <= 0) return false;

    const auto pair_up = [&](std::uint32_t a, std::uint32_t b) {
        twins[a] = b;
        if (b != no_twin) twins[b] = a;
    };
    mesh.corners[edge] = mesh.corners[their_apex];
    mesh.corners[twin] = mesh.corners[our_apex];
    pair_up(edge, twins[their_apex]);
    pair_up(twin, twins[our_apex]);
    pair_up(our_apex, their_apex);
    return true;
}

}  // namespace

std::vector<std::uint32_t> find_twins(const Triangulation& mesh) {
    // Edges are listed by their lower vertex, and within each list meet by their higher one.
    const auto count = static_cast<std::uint32_t>(mesh.corners.size());
    const auto ends = [&](std::uint32_t edge) {
        return std::minmax(mesh.corners[edge], mesh.corners[next_corner(edge)]);
    };
    std::vector<std::uint32_t> first(mesh.points.size(), no_twin);
    std::vector<std::uint32_t> next(count);
    for (std::uint32_t edge = 0; edge < count; ++edge) {
        next[edge] = std::exchange(first[ends(edge).first], edge);
    }
    std::vector<std::uint32_t> twins(count, no_twin);
    std::vector<std::uint32_t> waiting(mesh.points.size(), no_twin);
    for (const std::uint32_t head : first) {
        for (std::uint32_t edge = head; edge != no_twin; edge = next[edge]) {
            const std::uint32_t other = std::exchange(waiting[ends(edge).second], edge);
            if (other == no_twin || ends(other) != ends(edge)) continue;
            twins[edge] = other;
            twins[other] = edge;
        }
    }
    return twins;
}

void flip_blunt_triangles(Triangulation& mesh, double bluntness) {
    std::vector<std::uint32_t> pending;
    const auto is_blunt = [&](std::uint32_t edge) {
        const Vec2 angle = facing_angle(mesh, edge);
        return angle.x < 0 && angle.y < -angle.x * bluntness;
    };
    for (std::uint32_t edge = 0; edge < mesh.corners.size(); ++edge) {
        if (is_blunt(edge)) pending.push_back(edge);
    }
    if (pending.empty()) return;

    std::vector<std::uint32_t> twins = find_twins(mesh);
    for (std::size_t flips = 0; !pending.empty() && flips < 4 * twins.size();) {
        const std::uint32_t edge = pending.back();
        pending.pop_back();
        const std::uint32_t twin = twins[edge];
        if (!is_blunt(edge) || !try_flip(mesh, twins, edge)) continue;
        ++flips;
        for (const std::uint32_t rim : {edge, next_corner(edge), twin, next_corner(twin)}) {
            if (twins[rim] == no_twin) continue;
            if (is_blunt(rim)) pending.push_back(rim);
            if (is_blunt(twins[rim])) pending.push_back(twins[rim]);
        }
    }
}

}  // namespace wend::detail

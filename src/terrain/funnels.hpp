#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "terrain/orientation.hpp"

namespace wend::detail {

/// Triangulates the parts of a polygon that a sweep is passing through, as their vertices arrive.
/// What the sweep has left of each part is a funnel: one edge, and a chain that bends away from it
/// (Garey, Johnson, Preparata and Tarjan, "Triangulating a simple polygon", 1978).
class Funnels {
public:
    /// The boundary that a vertex is on. The floor has the lower y.
    enum class Wall : std::uint8_t { floor, roof };

    /// The latest link of a chain.
    using Funnel = std::uint32_t;
    static constexpr Funnel none = UINT32_MAX;

    /// The ground between a floor and a roof. Where two bays have just merged it holds both their
    /// funnels, until the next vertex draws a diagonal between them.
    struct Bay {
        Funnel lower = none;
        Funnel upper = none;
    };

    Funnels(std::span<const Vec2> points, std::vector<std::uint32_t>& triangles)
        : points_(points), triangles_(triangles) {
        links_.reserve(2 * points.size());
    }

    Bay open(std::uint32_t vertex) { return {link(vertex, none, Wall::floor)}; }

    Bay extend(Bay bay, std::uint32_t vertex, Wall wall) {
        if (bay.upper == none) return {add(bay.lower, vertex, wall)};
        const bool on_floor = wall == Wall::floor;
        fan(on_floor ? bay.lower : bay.upper, vertex);
        return {add(on_floor ? bay.upper : bay.lower, vertex, wall)};
    }

    /// The bays below and above a vertex that juts into one.
    std::array<Bay, 2> split(Bay bay, std::uint32_t vertex) {
        if (bay.upper == none) {
            const Link latest = links_[bay.lower];
            bay.upper = bay.lower;
            (latest.wall == Wall::floor ? bay.lower : bay.upper) = open(latest.vertex).lower;
        }
        return {Bay{add(bay.lower, vertex, Wall::roof)}, Bay{add(bay.upper, vertex, Wall::floor)}};
    }

    Bay merge(Bay below, Bay above, std::uint32_t vertex) {
        return {extend(below, vertex, Wall::roof).lower, extend(above, vertex, Wall::floor).lower};
    }

    void close(Bay bay, std::uint32_t vertex) {
        fan(bay.lower, vertex);
        if (bay.upper != none) fan(bay.upper, vertex);
    }

private:
    struct Link {
        std::uint32_t vertex;
        Funnel earlier;
        Wall wall;
    };

    Funnel link(std::uint32_t vertex, Funnel earlier, Wall wall) {
        links_.push_back({vertex, earlier, wall});
        return static_cast<Funnel>(links_.size() - 1);
    }

    Funnel add(Funnel funnel, std::uint32_t vertex, Wall wall) {
        if (links_[funnel].wall != wall) {
            fan(funnel, vertex);
            links_[funnel].earlier = none;
        }
        while (links_[funnel].earlier != none) {
            const auto [a, b, c] = triangle(funnel, vertex);
            if (orientation(points_[a], points_[b], points_[c]) <= 0) break;
            emit({a, b, c});
            funnel = links_[funnel].earlier;
        }
        return link(vertex, funnel, wall);
    }

    /// For a vertex that sees the whole chain.
    void fan(Funnel funnel, std::uint32_t vertex) {
        for (; links_[funnel].earlier != none; funnel = links_[funnel].earlier) {
            emit(triangle(funnel, vertex));
        }
    }

    /// On the last edge of the chain.
    [[nodiscard]] std::array<std::uint32_t, 3> triangle(Funnel funnel, std::uint32_t apex) const {
        const Link& last = links_[funnel];
        const std::uint32_t earlier = links_[last.earlier].vertex;
        if (last.wall == Wall::floor) return {earlier, last.vertex, apex};
        return {last.vertex, earlier, apex};
    }

    void emit(std::array<std::uint32_t, 3> corners) {
        for (const std::uint32_t corner : corners) triangles_.push_back(corner);
    }

    std::span<const Vec2> points_;
    std::vector<std::uint32_t>& triangles_;
    std::vector<Link> links_;
};

}  // namespace wend::detail

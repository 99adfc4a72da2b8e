#pragma once

#include "terrain/clearance.hpp"
#include "terrain/wavefront.hpp"

namespace wend::detail {

/// A place on a surface's outline at which an edge strip has a rib.
struct StripStation {
    Vec2 at;
    double s;
};

/// The part of an edge strip that is on one side of a surface.
struct Band {
    const GroundData& ground;
    const GroundSurface& surface;
    const Clearance& clearance;
    double toward_air;  ///< 1, or -1 for the side of the ground.
    double depth;

    /// 1 if it lies toward the tangent's perpendicular(), and otherwise -1.
    [[nodiscard]] double side() const { return surface.air_side * toward_air; }

    /// One for each station, and two around a sharp corner. Each lies on this side of both its
    /// edges and does not cross the next, except that a rib shared with another piece yields to
    /// nothing. No two stations in a row may be in one place, and a loop's last repeats its first.
    [[nodiscard]] std::vector<Rib> ribs(std::span<const StripStation> stations) const;
};

}  // namespace wend::detail

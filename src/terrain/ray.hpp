#pragma once

#include <optional>
#include <wend/terrain/ground.hpp>

namespace wend::detail {

Status check_cast(const Cast& cast);

/// A straight move, with a direction of length 1.
struct Beam {
    Vec2 from;
    Vec2 direction;
    double reach;
    /// Also counts running along an edge, or touching its very end.
    bool grazes = false;
};

struct BeamHit {
    double distance;
    Location location;
    Vec2 position;
    Vec2 normal;
};

/// Where the beam first passes from the air into the ground. It cannot slip between two segments.
std::optional<BeamHit> first_entry(const Beam& beam, const Track& track, double air_side);
std::optional<BeamHit> first_entry(const Beam& beam, const Knot& from, const Knot& to,
                                   double air_side);

/// Where a circle that moves along the beam first touches the curve. It must start clear of it.
std::optional<BeamHit> first_touch(const Beam& beam, double radius, const Track& track);
std::optional<BeamHit> first_touch(const Beam& beam, double radius, const Knot& from,
                                   const Knot& to);

}  // namespace wend::detail

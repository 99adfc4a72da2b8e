#pragma once

#include "terrain/ride/slide.hpp"

namespace wend::detail {

/// A rider in the air, in the coordinates of the piece that it left.
struct Fall {
    Vec2 position;
    Vec2 velocity;
    /// From the position to a point that is surely in the air, if it has only just left the ground.
    Vec2 lift{};
    bool from_ceiling = false;
};

struct Touchdown {
    RidePiecePointer piece{};  ///< Null if there is none.
    std::size_t surface = 0;
    double s = 0;
};

/// A stride in the air: a piece of a parabola, which may end on the ground.
struct FallStride {
    double seconds = 0;
    Vec2 acceleration{};
    Touchdown touchdown{};

    [[nodiscard]] Fall after(const Fall& from, double time) const;
};

Result<FallStride> plan_fall(const Fall& fall, const RidePiece& left, const Forces& forces,
                             RideMap& map);

/// How long the fall would last, if it would land again without ever getting a tolerance away from
/// the rideway that it left.
Result<std::optional<double>> slight_hop(Fall fall, const RidePiece& left, const Rideway& rideway,
                                         const Forces& forces, RideMap& map);

}  // namespace wend::detail

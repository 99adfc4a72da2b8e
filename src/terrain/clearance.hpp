#pragma once

#include "terrain/ground_data.hpp"
#include "track/segment_tree.hpp"

namespace wend::detail {

/// Finds where thin ground, or a narrow gap, leaves an edge strip too little room.
class Clearance {
public:
    explicit Clearance(const GroundData& ground);

    /// The share of a rib that is nearer to its own edge than to the one that it points at. The rib
    /// reaches `depth` from its own edge, into the air if `toward_air` is 1 and the ground if -1.
    [[nodiscard]] double share(Vec2 foot, Vec2 reach, double depth, double toward_air) const;

private:
    /// It has the air toward its perpendicular().
    struct Wall {
        Vec2 from;
        Vec2 along;
    };

    std::vector<Wall> walls_;
    SegmentTree tree_;
};

}  // namespace wend::detail

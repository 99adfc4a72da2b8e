#pragma once

#include <cstdint>
#include <wend/motion/network.hpp>

#include "track/segment_tree.hpp"

namespace wend::detail {

/// Finds the roads near a point without looking at them all.
class RoadTree {
public:
    RoadTree() = default;
    explicit RoadTree(std::span<const Road> roads);

    /// Calls `visit(road)` for each road that may enter the circle, in no useful order.
    template <class Visit>
    void visit_within(const Circle& circle, const Visit& visit) const {
        tree_.visit_within(circle, [&](std::size_t leaf) { visit(roads_[leaf]); });
    }

private:
    std::vector<std::uint32_t> roads_;  ///< Ordered so that neighbours are near in the plane.
    SegmentTree tree_;
};

}  // namespace wend::detail

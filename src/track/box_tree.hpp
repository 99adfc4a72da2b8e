#pragma once

#include <cstdint>

#include "track/segment_tree.hpp"

namespace wend::detail {

/// Finds things scattered over the plane by their boxes, without looking at them all.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit(index)` for each box that may enter the circle, in no useful order.
    template <class Visit>
    void visit_within(const Circle& circle, const Visit& visit) const {
        tree_.visit_within(circle, [&](std::size_t leaf) { visit(order_[leaf]); });
    }

    /// As SegmentTree::visit_cheapest.
    template <class Cost, class Visit>
    void visit_cheapest(const Cost& cost, const double& limit, const Visit& visit) const {
        tree_.visit_cheapest(cost, limit, [&](std::size_t leaf) { visit(order_[leaf]); });
    }

private:
    std::vector<std::uint32_t> order_;  ///< Such that neighbours are near in the plane.
    SegmentTree tree_;
};

}  // namespace wend::detail

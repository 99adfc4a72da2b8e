#include "track/box_tree.hpp"

#include <algorithm>
#include <numeric>

namespace wend::detail {
namespace {

/// Halves the boxes across their longer extent, again and again, as the tree will halve them. Keys
/// are unique, so the result does not depend on the standard library.
void arrange(std::span<std::uint32_t> order, std::span<const Vec2> middles) {
    if (order.size() < 2) return;
    Box spread;
    for (const std::uint32_t i : order) spread = spread.including(middles[i]);
    const Vec2 size = spread.max - spread.min;
    const auto half = order.first(order.size() / 2);
    std::ranges::nth_element(order, half.end(), {}, [&](std::uint32_t i) {
        return std::pair(size.x > size.y ? middles[i].x : middles[i].y, i);
    });
    arrange(half, middles);
    arrange(order.subspan(half.size()), middles);
}

}  // namespace

BoxTree::BoxTree(std::span<const Box> boxes) : order_(boxes.size()) {
    std::vector<Vec2> middles(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) middles[i] = (boxes[i].min + boxes[i].max) * 0.5;
    std::iota(order_.begin(), order_.end(), 0U);
    arrange(order_, middles);

    std::vector<Box> leaves(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) leaves[i] = boxes[order_[i]];
    tree_ = SegmentTree(leaves);
}

}  // namespace wend::detail

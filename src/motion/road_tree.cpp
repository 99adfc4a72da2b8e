#include "motion/road_tree.hpp"

#include <algorithm>
#include <numeric>

namespace wend::detail {
namespace {

/// Halves the roads across their longer extent, again and again, as the tree will halve them.
void arrange(std::span<std::uint32_t> roads, std::span<const Box> boxes) {
    if (roads.size() <= 2) return;
    const auto middle = [&](std::uint32_t road) {
        return (boxes[road].min + boxes[road].max) * 0.5;
    };
    Box spread;
    for (const std::uint32_t road : roads) spread = spread.including(middle(road));
    const Vec2 size = spread.max - spread.min;
    std::ranges::sort(roads, {}, [&](std::uint32_t road) {
        return std::pair(size.x > size.y ? middle(road).x : middle(road).y, road);
    });
    arrange(roads.first(roads.size() / 2), boxes);
    arrange(roads.subspan(roads.size() / 2), boxes);
}

}  // namespace

RoadTree::RoadTree(std::span<const Road> roads) : roads_(roads.size()) {
    std::vector<Box> boxes(roads.size());
    for (std::size_t i = 0; i < roads.size(); ++i) boxes[i] = roads[i].track.path().bounds();
    std::iota(roads_.begin(), roads_.end(), 0U);
    arrange(roads_, boxes);

    std::vector<Box> leaves(roads.size());
    for (std::size_t i = 0; i < roads.size(); ++i) leaves[i] = boxes[roads_[i]];
    tree_ = SegmentTree(leaves);
}

}  // namespace wend::detail

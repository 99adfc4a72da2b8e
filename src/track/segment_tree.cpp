#include "track/segment_tree.hpp"

#include <algorithm>

#include "geometry/vector_math.hpp"

namespace wend::detail {

template <class BoxOf>
Box SegmentTree::build(const BoxOf& box_of, Node node) {
    return boxes_[node.box] = node.count == 1
                                  ? box_of(node.first)
                                  : build(box_of, node.left()).joined(build(box_of, node.right()));
}

SegmentTree::SegmentTree(const Path& path) {
    if (path.segment_count() == 0) return;
    boxes_.resize(2 * path.segment_count() - 1);
    build([&](std::size_t segment) { return path.segment(segment).bounds(); }, root());
}

SegmentTree::SegmentTree(std::span<const Box> leaves) {
    if (leaves.empty()) return;
    boxes_.resize(2 * leaves.size() - 1);
    build([&](std::size_t leaf) { return leaves[leaf]; }, root());
}

double SegmentTree::gap_squared(Node node, Vec2 point) const {
    const Box& box = boxes_[node.box];
    return square(point - Vec2{std::clamp(point.x, box.min.x, box.max.x),
                               std::clamp(point.y, box.min.y, box.max.y)});
}

}  // namespace wend::detail

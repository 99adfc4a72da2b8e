#include "track/segment_tree.hpp"

#include <algorithm>

#include "geometry/vector_math.hpp"

namespace wend::detail {

SegmentTree::SegmentTree(const Path& path) {
    if (path.segment_count() == 0) return;
    boxes_.resize(2 * path.segment_count() - 1);
    build(path, root());
}

Box SegmentTree::build(const Path& path, Node node) {
    return boxes_[node.box] = node.count == 1
                                  ? path.segment(node.first).bounds()
                                  : build(path, node.left()).joined(build(path, node.right()));
}

double SegmentTree::gap_squared(Node node, Vec2 point) const {
    const Box& box = boxes_[node.box];
    return square(point - Vec2{std::clamp(point.x, box.min.x, box.max.x),
                               std::clamp(point.y, box.min.y, box.max.y)});
}

}  // namespace wend::detail

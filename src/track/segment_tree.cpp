#include "track/segment_tree.hpp"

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

}  // namespace wend::detail

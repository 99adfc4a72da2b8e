#pragma once

#include <span>
#include <utility>
#include <vector>
#include <wend/geometry/circle.hpp>
#include <wend/geometry/path.hpp>

namespace wend::detail {

/// Boxes around runs of a path's segments, halved down to single ones. Neighbours on a path are
/// neighbours in the plane, so nothing needs sorting.
class SegmentTree {
public:
    SegmentTree() = default;
    explicit SegmentTree(const Path& path);
    /// For anything else that is listed with neighbours together. Each box counts as a segment.
    explicit SegmentTree(std::span<const Box> leaves);

    /// Calls `visit(segment)` for each segment that may come within reach of `point`, the nearer
    /// first. `reach_squared` is read anew each time, so `visit` may lower it.
    template <class Visit>
    void visit_near(Vec2 point, const double& reach_squared, const Visit& visit) const {
        if (!boxes_.empty()) descend(root(), point, reach_squared, visit);
    }

    /// Calls `visit(segment)` for each segment that may enter the circle, in the path's order.
    template <class Visit>
    void visit_within(const Circle& circle, const Visit& visit) const {
        if (!boxes_.empty()) sweep(root(), circle, visit);
    }

private:
    /// Boxes are stored parent first, then the whole left subtree, then the right one.
    struct Node {
        std::size_t box;
        std::size_t first;
        std::size_t count;

        [[nodiscard]] Node left() const { return {box + 1, first, count / 2}; }
        [[nodiscard]] Node right() const {
            return {box + count / 2 * 2, first + count / 2, count - count / 2};
        }
    };

    [[nodiscard]] Node root() const { return {0, 0, (boxes_.size() + 1) / 2}; }
    template <class BoxOf>
    Box build(const BoxOf& box_of, Node node);
    [[nodiscard]] double gap_squared(Node node, Vec2 point) const;

    template <class Visit>
    void descend(Node node, Vec2 point, const double& reach_squared, const Visit& visit) const {
        if (node.count == 1) {
            visit(node.first);
            return;
        }
        std::pair closer{gap_squared(node.left(), point), node.left()};
        std::pair farther{gap_squared(node.right(), point), node.right()};
        if (farther.first < closer.first) std::swap(closer, farther);
        if (closer.first <= reach_squared) descend(closer.second, point, reach_squared, visit);
        if (farther.first <= reach_squared) descend(farther.second, point, reach_squared, visit);
    }

    template <class Visit>
    void sweep(Node node, const Circle& circle, const Visit& visit) const {
        if (gap_squared(node, circle.center) > circle.radius * circle.radius) return;
        if (node.count == 1) {
            visit(node.first);
            return;
        }
        sweep(node.left(), circle, visit);
        sweep(node.right(), circle, visit);
    }

    std::vector<Box> boxes_;
};

}  // namespace wend::detail

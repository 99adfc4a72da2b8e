#include "terrain/triangulate.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "geometry/vector_math.hpp"
#include "terrain/funnels.hpp"

namespace wend::detail {
namespace {

/// An edge that the sweeping line cuts. The next on its ring takes its place without a search,
/// which keeps the order so long as no edges cross.
struct SweptEdge {
    mutable std::uint32_t left;
    mutable std::uint32_t right;
    bool is_floor;  ///< It runs from left to right, with the ground on the side of greater y.
    mutable Funnels::Bay bay{};  ///< Of a floor.

    [[nodiscard]] std::uint32_t origin() const { return is_floor ? left : right; }
};

struct SweptOrder {
    const Vec2* points;

    /// Of `edge` against one that starts no later.
    [[nodiscard]] int side(const SweptEdge& edge, const SweptEdge& older) const {
        const Vec2 from = points[older.left];
        const Vec2 to = points[older.right];
        const int start = points[edge.left] == from ? 0 : orientation(from, to, points[edge.left]);
        return start != 0 ? start : orientation(from, to, points[edge.right]);
    }

    bool operator()(const SweptEdge& a, const SweptEdge& b) const {
        return is_swept_before(points[a.left], points[b.left]) ? side(b, a) > 0 : side(a, b) < 0;
    }
};

/// The first edges to cross are neighbours on the line just before they do (Shamos and Hoey,
/// "Geometric intersection problems", 1976), so only those that become neighbours are compared.
class RingSweep {
public:
    RingSweep(std::span<const Ring> rings, Triangulation& out)
        : rings_(rings),
          points_(out.points),
          clash_(out.clash),
          funnels_(out.points, out.corners),
          line_(SweptOrder{out.points.data()}) {
        nodes_.reserve(points_.size());
        for (const Ring& ring : rings) {
            const auto first = static_cast<std::uint32_t>(nodes_.size());
            for (const RingVertex& vertex : ring.vertices) {
                const auto i = static_cast<std::uint32_t>(nodes_.size());
                nodes_.push_back({i - 1, i + 1, vertex.is_pinch});
            }
            nodes_[first].previous = nodes_.back().next - 1;
            nodes_.back().next = first;
        }
    }

    void run() {
        std::vector<std::uint32_t> order(points_.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::stable_sort(order, [&](auto a, auto b) { return is_before(a, b); });
        for (std::size_t i = 0; i < order.size() && !has_crossed(); ++i) {
            const std::uint32_t vertex = order[i];
            const bool from_left = is_before(nodes_[vertex].previous, vertex);
            const bool to_left = is_before(nodes_[vertex].next, vertex);
            if (i > 0 && points_[order[i - 1]] == points_[vertex] &&
                !is_joint(order[i - 1], vertex)) {
                report(points_[vertex], order[i - 1], vertex);
            } else if (from_left != to_left) {
                pass(vertex, from_left);
            } else if (from_left) {
                leave(vertex);
            } else {
                enter(vertex);
            }
        }
    }

private:
    using Line = std::set<SweptEdge, SweptOrder>;
    using Slot = Line::iterator;

    struct Node {
        std::uint32_t previous;
        std::uint32_t next;
        bool is_pinch;
        Slot slot{};  ///< Of the edge that leaves it, while that is on the line.
    };

    [[nodiscard]] bool is_before(std::uint32_t a, std::uint32_t b) const {
        return is_swept_before(points_[a], points_[b]);
    }

    /// Whether edges may meet at these ends.
    [[nodiscard]] bool is_joint(std::uint32_t a, std::uint32_t b) const {
        return a == b || (nodes_[a].is_pinch && nodes_[b].is_pinch && points_[a] == points_[b]);
    }

    [[nodiscard]] bool has_crossed() const { return clash_ && clash_->other; }

    /// Both edges of the vertex lie ahead.
    void enter(std::uint32_t vertex) {
        const Node& node = nodes_[vertex];
        const auto floor = line_.insert({vertex, node.next, true}).first;
        const auto roof = line_.insert(floor, {vertex, node.previous, false});
        if (floor->origin() != vertex || roof->origin() != node.previous) {
            report(points_[vertex], vertex, (floor->origin() != vertex ? floor : roof)->origin());
            return;
        }
        nodes_[vertex].slot = floor;
        nodes_[node.previous].slot = roof;
        check_neighbours(floor);
        check_neighbours(roof);
        if (clash_) return;

        const bool is_convex = line_.key_comp()(*floor, *roof);
        const auto lower = is_convex ? floor : roof;
        const bool in_ground = lower != line_.begin() && std::prev(lower)->is_floor;
        if (is_convex == in_ground || std::next(lower) != (is_convex ? roof : floor)) {
            clash_ = {points_[vertex], edge_from(vertex)};
        } else if (is_convex) {
            floor->bay = funnels_.open(vertex);
        } else {
            const auto [below, above] = funnels_.split(std::prev(roof)->bay, vertex);
            std::prev(roof)->bay = below;
            floor->bay = above;
        }
    }

    /// One edge ends and the next begins.
    void pass(std::uint32_t vertex, bool on_floor) {
        const Node& node = nodes_[vertex];
        const auto slot = nodes_[on_floor ? node.previous : vertex].slot;
        slot->left = vertex;
        slot->right = on_floor ? node.next : node.previous;
        nodes_[slot->origin()].slot = slot;
        check_neighbours(slot);
        if (clash_) return;
        Funnels::Bay& bay = (on_floor ? slot : std::prev(slot))->bay;
        bay = funnels_.extend(bay, vertex, on_floor ? Funnels::Wall::floor : Funnels::Wall::roof);
    }

    /// Both edges of the vertex lie behind.
    void leave(std::uint32_t vertex) {
        const auto floor = nodes_[nodes_[vertex].previous].slot;
        const auto roof = nodes_[vertex].slot;
        const bool is_convex = std::next(floor) == roof;
        if (!is_convex && std::next(roof) != floor) {
            report(points_[vertex], vertex, floor->origin());
            return;
        }
        if (!clash_ && is_convex) funnels_.close(floor->bay, vertex);
        if (!clash_ && !is_convex) {
            std::prev(roof)->bay = funnels_.merge(std::prev(roof)->bay, floor->bay, vertex);
        }
        line_.erase(is_convex ? floor : roof);
        const auto above = line_.erase(is_convex ? roof : floor);
        if (above != line_.end() && above != line_.begin()) check_pair(*std::prev(above), *above);
    }

    void check_neighbours(Slot slot) {
        if (slot != line_.begin()) check_pair(*std::prev(slot), *slot);
        if (const auto above = std::next(slot); above != line_.end()) check_pair(*slot, *above);
    }

    void check_pair(const SweptEdge& lower, const SweptEdge& upper) {
        const Vec2 a = points_[lower.left];
        const Vec2 b = points_[lower.right];
        const Vec2 c = points_[upper.left];
        const Vec2 d = points_[upper.right];
        if (std::max(a.y, b.y) < std::min(c.y, d.y)) return;
        if (is_joint(lower.right, upper.left) || is_joint(lower.left, upper.right)) return;
        Vec2 at = is_swept_before(a, c) ? c : a;
        if (is_joint(lower.left, upper.left)) {
            if (orientation(a, b, d) != 0) return;
        } else if (is_joint(lower.right, upper.right)) {
            if (orientation(a, b, c) != 0) return;
        } else {
            if (orientation(a, b, c) * orientation(a, b, d) > 0) return;
            if (orientation(c, d, a) * orientation(c, d, b) > 0) return;
            if (const double skew = cross(b - a, d - c); skew != 0) {
                at = mix(a, b, confine(cross(c - a, d - c) / skew, 0, 1));
            }
        }
        report(at, lower.origin(), upper.origin());
    }

    void report(Vec2 at, std::uint32_t edge, std::uint32_t other) {
        if (!has_crossed()) clash_ = {at, edge_from(edge), edge_from(other)};
    }

    [[nodiscard]] RingEdge edge_from(std::size_t vertex) const {
        auto ring = rings_.begin();
        for (; vertex >= ring->vertices.size(); ++ring) vertex -= ring->vertices.size();
        return {ring->surface, ring->vertices[vertex].segment};
    }

    std::span<const Ring> rings_;
    std::span<const Vec2> points_;
    std::optional<RingClash>& clash_;
    Funnels funnels_;
    std::vector<Node> nodes_;
    Line line_;  ///< From the lowest y. Until there is a clash, floors and roofs take turns.
};

}  // namespace

Triangulation triangulate(std::span<const Ring> rings) {
    Triangulation result{positions_of(rings)};
    result.corners.reserve(3 * (result.points.size() + 2 * rings.size()));
    RingSweep(rings, result).run();
    return result;
}

}  // namespace wend::detail

// The edge events of a straight skeleton (Aichholzer, Aurenhammer, Alberts and Gärtner, 1995), in
// which time is depth. Where no edge shrinks to nothing, it is one pass over the ribs.

#include "terrain/wavefront.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>
#include <vector>

namespace wend::detail {
namespace {

class Wavefront {
public:
    Wavefront(std::span<Rib> ribs, bool is_loop, double side, double depth)
        : ribs_(ribs), side_(side), depth_(depth) {
        const std::size_t count = ribs.size();
        fronts_.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            Front front{.start = ribs[i].foot,
                        .first = i,
                        .last = i,
                        .left = preceding(i),
                        .right = i + 1 < count ? i + 1 : 0};
            if (!is_loop && i == 0) front.left = none;
            if (!is_loop && i + 1 == count) front.right = none;
            front.velocity = front.is_end() ? slide(front, count == 2) : mitre(front);
            fronts_.push_back(front);
        }
        for (std::size_t i = 0; i < count; ++i) schedule(i);
    }

    void run() {
        while (!collapses_.empty()) {
            const auto [time, left, right] = collapses_.top();
            collapses_.pop();
            if (fronts_[left].heir != none || fronts_[right].heir != none) continue;
            if (fronts_[left].is_end() && fronts_[right].is_end()) {
                depth_ = time;  // No edge is left.
                break;
            }
            merge(left, right, time);
        }
        // Heirs come later in the list, so each is settled before those that follow it.
        std::vector<Vec2> rests(fronts_.size());
        for (std::size_t i = fronts_.size(); i-- > 0;) {
            const Front& front = fronts_[i];
            if (front.sheds_ribs) {
                rests[i] = front.start;
            } else {
                rests[i] = front.heir == none ? finish(front) : rests[front.heir];
            }
        }
        for (std::size_t i = 0; i < ribs_.size(); ++i) {
            // A rib that cannot see where it would rest ends where it first met another.
            const Front& own = fronts_[i];
            const bool sees = own.heir == none || own.is_end() || can_reach(i, rests[i]);
            ribs_[i].tip = sees ? rests[i] : own.at(fronts_[own.heir].born);
        }
        // The edges that are left keep their whole depth.
        for (const Front& front : fronts_) {
            if (front.heir != none || !front.sheds_ribs) continue;
            for (const std::size_t rib : {front.first, front.last}) {
                if (can_reach(rib, finish(front))) ribs_[rib].tip = finish(front);
            }
        }
    }

private:
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    /// A moving corner, which carries the ribs from `first` to `last`.
    struct Front {
        Vec2 start;
        double born = 0;
        Vec2 velocity{};
        std::size_t first;
        std::size_t last;
        std::size_t left;
        std::size_t right;
        std::size_t heir = none;  ///< What it merged into.
        bool sheds_ribs = false;  ///< It is so sharp that ribs which followed it would lie flat.

        [[nodiscard]] bool is_end() const { return left == none || right == none; }
        [[nodiscard]] Vec2 at(double time) const { return start + velocity * (time - born); }
    };

    [[nodiscard]] std::size_t preceding(std::size_t rib) const {
        return (rib == 0 ? ribs_.size() : rib) - 1;
    }

    /// Whether the point is on the strip's side of both the rib's edges.
    [[nodiscard]] bool can_reach(std::size_t rib, Vec2 point) const {
        const Vec2 reach = (point - ribs_[rib].foot) * side_;
        return cross(ribs_[preceding(rib)].onward, reach) > 0 &&
               cross(ribs_[rib].onward, reach) > 0;
    }

    [[nodiscard]] Vec2 mitre(const Front& front) const {
        return mitre_of(ribs_[preceding(front.first)].onward, ribs_[front.last].onward)
                   .perpendicular() *
               side_;
    }

    [[nodiscard]] const Rib& end_rib(const Front& front) const {
        return front.left == none ? ribs_.front() : ribs_.back();
    }

    /// An end moves along its rib, and keeps up with its edge unless that would draw out a spike.
    [[nodiscard]] Vec2 slide(const Front& front, bool is_last_edge) const {
        const Rib& rib = end_rib(front);
        if (rib.is_shared) return (rib.tip - rib.foot) / depth_;
        const Vec2 way = (rib.tip - rib.foot).normalized();
        const bool is_first = front.left == none;
        const Vec2 edge = ribs_[is_first ? front.last : preceding(front.first)].onward;
        // A rib that leans over its edge stays near the ground, until it has used the edge up.
        const bool may_race = (dot(way, edge) > 0) == is_first && !is_last_edge;
        return way / std::max(cross(edge, way) * side_, may_race ? 0.01 : 1 / longest_mitre);
    }

    [[nodiscard]] Vec2 finish(const Front& front) const {
        return front.is_end() && end_rib(front).is_shared ? end_rib(front).tip : front.at(depth_);
    }

    /// Notes when the edge after a front will have shrunk to nothing.
    void schedule(std::size_t index) {
        if (index == none) return;
        const Front& left = fronts_[index];
        if (left.right == none || left.right == index) return;
        const Front& right = fronts_[left.right];
        const Vec2 along = ribs_[left.last].onward;
        const double now = std::max(left.born, right.born);
        const double length = std::max(dot(right.at(now) - left.at(now), along), 0.0);
        const double shrinking = dot(left.velocity - right.velocity, along);
        if (length < shrinking * (depth_ - now)) {
            collapses_.emplace(now + length / shrinking, index, left.right);
        }
    }

    void merge(std::size_t left, std::size_t right, double time) {
        const std::size_t index = fronts_.size();
        const Front& a = fronts_[left];
        const Front& b = fronts_[right];
        // The slower one's place is the less sensitive to rounding in the time.
        const Front& slower = square(a.velocity) <= square(b.velocity) ? a : b;
        Front merged{.start = slower.at(time),
                     .born = time,
                     .first = a.first,
                     .last = b.last,
                     .left = a.left == right ? index : a.left,
                     .right = b.right == left ? index : b.right};
        if (merged.is_end()) {
            merged.start = (a.is_end() ? a : b).at(time);
            Front& next = fronts_[a.is_end() ? b.right : a.left];
            merged.velocity = slide(merged, next.is_end());
            if (next.is_end()) {
                next.start = next.at(time);
                next.born = time;
                next.velocity = slide(next, true);
            }
        } else {
            // Past half a turn, its edges have met and there is nowhere left to go.
            const Vec2 before = ribs_[preceding(a.first)].onward;
            const Vec2 after = ribs_[b.last].onward;
            const bool is_stuck = slower.velocity == Vec2{} || merged.left == index ||
                                  cross(before, after) * side_ < -1e-9 ||
                                  dot(before, after) < 1e-9 - 1;
            if (!is_stuck) merged.velocity = mitre(merged);
            merged.sheds_ribs = is_stuck || dot(before, after) < -0.5;
        }
        fronts_[left].heir = fronts_[right].heir = index;
        fronts_.push_back(merged);
        if (merged.left != none) fronts_[merged.left].right = index;
        if (merged.right != none) fronts_[merged.right].left = index;
        schedule(merged.left);
        schedule(index);
    }

    using Collapse = std::tuple<double, std::size_t, std::size_t>;

    std::span<Rib> ribs_;
    double side_;
    double depth_;
    std::vector<Front> fronts_;
    std::priority_queue<Collapse, std::vector<Collapse>, std::greater<>> collapses_;
};

}  // namespace

void spread_ribs(std::span<Rib> ribs, bool is_loop, double side, double depth) {
    Wavefront(ribs, is_loop, side, depth).run();
}

}  // namespace wend::detail

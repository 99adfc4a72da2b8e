// How a mover finds its way through a network.

#include <algorithm>

#include "base/dice.hpp"
#include "motion/mover.hpp"

namespace wend::detail {
namespace {

Way opposite(Way way) { return {way.link, !way.backward}; }

}  // namespace

void Mover::pass_junction(Surroundings& around) {
    const NetworkData& network = plan().network();
    const Way came_by = plan().way_of(*course_);
    const std::uint32_t node = network.head(came_by);
    const auto turns_back = [&](Way way) { return way == opposite(came_by); };
    if (plan().routes != nullptr ? node == plan().goal
                                 : std::ranges::all_of(network.leaving[node], turns_back)) {
        arrive(around);
        return;
    }

    list_branches(around);
    if (around.ways.empty()) {
        stranded_ = true;
        speed_ = 0;
        if (!std::exchange(cut_off_, true)) {
            raise({.kind = EventKind::unreachable, .of = options().route.goal}, line_.since,
                  around);
        }
        return;
    }
    const Way way = around.ways[choose_branch(around)];
    if (turns_back(way)) speed_ = 0;
    cut_off_ = false;
    std::ranges::rotate(trail_, trail_.end() - 1);
    trail_.front() = came_by;
    trail_size_ =
        std::min<std::uint32_t>(trail_size_ + 1, static_cast<std::uint32_t>(trail_.size()));
    enter(way, false);
    line_.rate = backward_ ? -0.0 : 0.0;
    stops_behind_ = course_->stops_before(line_.progress, backward_);
    raise({.kind = EventKind::junction,
           .index = network.links[way.link].road,
           .of = network.junctions[node].name},
          line_.since, around);
}

/// Whether, as the roads stand, it will find no way on at the junction ahead but the way back.
bool Mover::must_halt_at_junction() const {
    const NetworkData& network = plan().network();
    const Way came_by = plan().way_of(*course_);
    const std::uint32_t node = network.head(came_by);
    const Routes* routes = plan().routes;
    return std::ranges::none_of(network.leaving[node], [&](Way way) {
        if (way == opposite(came_by) ||
            !plan().ground.traffic->is_open(network.links[way.link].road)) {
            return false;
        }
        if (routes == nullptr) return true;
        const double remaining = network.length(way) + routes->distance_from(network.head(way));
        return remaining != never && remaining == routes->distance_from(node);
    });
}

void Mover::list_branches(Surroundings& around) const {
    const NetworkData& network = plan().network();
    const Way came_by = plan().way_of(*course_);
    around.ways.clear();
    around.branches.clear();
    const auto add_if_useful = [&](Way way) {
        const std::uint32_t road = network.links[way.link].road;
        const double onward =
            plan().routes != nullptr ? plan().routes->distance_from(network.head(way)) : 0;
        if (!plan().ground.traffic->is_open(road) || onward == never) return;
        around.ways.push_back(way);
        around.branches.push_back({road, way.backward, network.length(way) + onward});
    };

    const std::uint32_t node = network.head(came_by);
    bool can_turn_back = false;
    for (const Way way : network.leaving[node]) {
        if (way == opposite(came_by)) {
            can_turn_back = true;
        } else {
            add_if_useful(way);
        }
    }
    const auto is_shortest = [&](const Branch& branch) {
        return branch.remaining == plan().routes->distance_from(node);
    };
    if (can_turn_back && plan().routes != nullptr &&
        std::ranges::none_of(around.branches, is_shortest)) {
        add_if_useful(opposite(came_by));
    }
}

std::size_t Mover::choose_branch(Surroundings& around) {
    const std::vector<Branch>& branches = around.branches;
    if (branches.size() == 1) return 0;
    const Routing by = options().route.by;
    if (by == Routing::game && around.on_fork) {
        const std::uint32_t node = plan().network().head(plan().way_of(*course_));
        return std::min(around.on_fork({line_.since, id, node, branches}), branches.size() - 1);
    }
    if (by == Routing::weighted || plan().routes == nullptr) {
        double total = 0;
        for (const Branch& branch : branches) total += plan().weights[branch.road];
        double left = roll(dice_) * total;
        for (std::size_t i = 0; i < branches.size(); ++i) {
            left -= plan().weights[branches[i].road];
            if (left < 0) return i;
        }
    }
    return static_cast<std::size_t>(std::ranges::min_element(branches, {}, &Branch::remaining) -
                                    branches.begin());
}

void Mover::enter(Way way, bool at_far_side) {
    const auto on_road = [&] {
        return course_->drawn().point_at(course_->spot_at(line_.progress).drawn);
    };
    const Vec2 before = on_road() + seam_ * seam_share(line_.progress);
    const Course& course = plan().courses[plan().index_of(way)];
    jump(course, way.backward == at_far_side ? course.start : course.end, way.backward);
    seam_ = before - on_road();
    seam_progress_ = line_.progress;
    if (norm(seam_) <= course.track.tolerance()) seam_ = {};
}

/// A seam fades over twice its own size, and always within the link.
double Mover::seam_reach() const {
    return std::min(2 * norm(seam_), course_->end - course_->start);
}

double Mover::seam_share(double progress) const {
    if (seam_ == Vec2{}) return 0;
    return confine(1 - std::abs(progress - seam_progress_) / seam_reach(), 0, 1);
}

void Mover::check_route(double time, Surroundings& around) {
    if (plan().routes == nullptr || arrived_ || dead_) return;
    const bool was_cut_off = std::exchange(cut_off_, remaining_at(time) == never);
    if (cut_off_ && !was_cut_off) {
        raise({.kind = EventKind::unreachable, .of = options().route.goal}, time, around);
    }
}

void Mover::reconsider(double time, Surroundings& around) {
    check_route(time, around);
    if (!stranded_ && !options().profile.braking) return;
    anchor(time);
    stranded_ = false;
    replan();
    announce(time, around);
}

}  // namespace wend::detail

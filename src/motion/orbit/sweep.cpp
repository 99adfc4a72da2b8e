#include "motion/orbit/sweep.hpp"

#include <limits>

namespace wend::detail {
namespace {

/// Says how soon, at the earliest, a passage may reach into a box.
class SweptRegion {
public:
    explicit SweptRegion(const Passage& passage)
        : passage_(passage),
          margin_(passage.radius + passage.tolerance),
          is_line_(passage.leg.is_line() && passage.leg.velocity != Vec2{}) {
        const FlightLeg& leg = passage.leg;
        if (is_line_) return;
        // Anything else keeps to a ring about where its pivot was.
        center_ = leg.pivot(passage.from).position;
        const auto over_passage = [&](double rate) {
            return rate == 0 ? 0 : rate * (passage.to - passage.from);
        };
        const double radius = leg.swing ? leg.swing->radius_at(passage.from) : 0;
        const double reeled = leg.swing ? over_passage(leg.swing->reel) : 0;
        const double play = margin_ + over_passage(leg.pivot_speed());
        inner_squared_ = square(std::max(0.0, radius + std::min(reeled, 0.0) - play));
        outer_squared_ = square(radius + std::max(reeled, 0.0) + play);
    }

    double operator()(const Box& box) const {
        if (is_line_) {
            return entry_time(grown(box, margin_), passage_.leg.origin, passage_.leg.velocity,
                              std::max(passage_.from, passage_.reported.elapsed), passage_.to);
        }
        const Vec2 farthest = corner_toward(box, (box.min + box.max) * 0.5 - center_);
        const bool is_reached = gap_squared(box, center_) <= outer_squared_ &&
                                square(farthest - center_) >= inner_squared_;
        return is_reached ? passage_.from : HUGE_VAL;
    }

private:
    const Passage& passage_;
    double margin_;
    bool is_line_;
    Vec2 center_;
    double inner_squared_ = 0;
    double outer_squared_ = 0;
};

bool is_left_out(const Solid& solid, const SweepFilter& filter) {
    if (solid.part == ArenaPart::wall && filter.walls == WallsAre::harmless) return true;
    if (solid.part == ArenaPart::anchor && solid.index == filter.spared_anchor) return true;
    return filter.only_dangers &&
           (solid.on_hit == OnHit::report || solid.part == ArenaPart::finish_line ||
            (solid.fences && filter.walls == WallsAre::behind_it));
}

}  // namespace

std::optional<Contact> sweep(const ArenaData& arena, const Passage& passage,
                             const SweepFilter& filter, Effort& effort) {
    Passage of_center = passage;
    of_center.radius = 0;
    std::optional<Contact> first;
    double limit = std::min(passage.to, std::numeric_limits<double>::max());
    arena.visit_solids(SweptRegion(passage), limit, [&](const Solid& solid) {
        if (is_left_out(solid, filter)) return;
        const auto contact =
            solid.fences && filter.walls == WallsAre::behind_it
                ? first_contact(of_center, solid, true, effort)
                : first_contact(passage, solid, solid.on_hit != OnHit::report, effort);
        if (contact && (!first || contact->order < first->order)) {
            first = contact;
            limit = std::max(contact->order.elapsed, passage.from);
        }
        if (effort.is_exhausted()) limit = -HUGE_VAL;
    });
    return first;
}

std::optional<Solid> fence_between(const ArenaData& arena, Vec2 inside, Vec2 point) {
    const Vec2 way = point - inside;
    const double tolerance = arena.layout.tolerance;
    std::optional<Solid> last;
    std::pair<double, std::uint32_t> last_order{-1, 0};
    bool is_odd = false;
    const double whole_way = 1;
    arena.solid_tree.visit_cheapest(
        [&](const Box& box) { return entry_time(grown(box, tolerance), inside, way, 0, 1); },
        whole_way,
        [&](std::uint32_t i) {
            const Solid& solid = arena.solids[i];
            if (!solid.fences) return;
            // By the ends as given, so that a corner on the way counts for one of its two walls.
            const Wall& wall = arena.wall(solid.index);
            if ((cross(way, wall.from - inside) > 0) == (cross(way, wall.to - inside) > 0)) return;
            const double before = cross(solid.along, inside - solid.at);
            const double after = cross(solid.along, point - solid.at);
            if (before == 0 || (after != 0 && (before > 0) == (after > 0))) return;
            is_odd = !is_odd;
            if (const std::pair order{before / (before - after), i}; order > last_order) {
                last_order = order;
                last = solid;
            }
        });
    return is_odd ? last : std::nullopt;
}

}  // namespace wend::detail

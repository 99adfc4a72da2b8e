#pragma once

#include <map>
#include <wend/motion/orbiter.hpp>

#include "motion/orbit/corridor.hpp"
#include "motion/orbit/rail.hpp"
#include "track/box_tree.hpp"

namespace wend::detail {

/// Anything that can be hit: a disc about `at`, or a line from there.
struct Solid {
    ArenaPart part = ArenaPart::none;
    OnHit on_hit = OnHit::stop;
    bool fences = false;
    std::uint32_t index = 0;
    std::string_view name{};
    Vec2 at{};
    double radius = 0;
    const Rail* rail = nullptr;  ///< In place of `at`.
    Vec2 along{};                ///< Of length 1.
    double length = 0;

    [[nodiscard]] bool is_line() const { return length > 0; }
    [[nodiscard]] MovingPoint center(double time) const {
        return rail != nullptr ? rail->at(time) : MovingPoint{at, {}};
    }
    /// Settles the order of hits at one instant.
    [[nodiscard]] std::uint64_t rank() const {
        return std::uint64_t{static_cast<std::uint8_t>(part)} << 32U | index;
    }
};

/// It points into itself, so it is filled in place and never copied.
struct ArenaData {
    static const ArenaData& of(const Arena& arena) { return *arena.data_; }
    static Result<Arena> bake(ArenaLayout layout);

    ArenaLayout layout;
    std::optional<CorridorPlan> corridor;
    std::array<Wall, 3> corridor_walls;
    std::vector<Rail> rails;
    double fastest_anchor = 0;
    std::map<std::string_view, std::uint32_t> anchors_by_name;

    std::vector<Solid> solids;  ///< The layout's anchors first.
    BoxTree solid_tree;
    BoxTree anchor_tree;

    [[nodiscard]] Status check_anchor(std::uint32_t index) const;
    [[nodiscard]] Solid anchor(std::uint32_t index) const;

    [[nodiscard]] OnHit on_hit(ArenaPart part, std::uint32_t index) const;
    [[nodiscard]] const Wall& wall(std::size_t index) const {
        const std::size_t listed = layout.walls.size();
        return index < listed ? layout.walls[index] : corridor_walls[index - listed];
    }

    // Both are as SegmentTree::visit_cheapest, and call `visit(solid)`. The box of a moving anchor
    // holds all its track.

    template <class Cost, class Visit>
    void visit_solids(const Cost& cost, const double& limit, const Visit& visit) const {
        solid_tree.visit_cheapest(cost, limit, [&](std::uint32_t i) { visit(solids[i]); });
        visit_corridor(CorridorPlan::all, cost, limit, visit);
    }

    template <class Cost, class Visit>
    void visit_anchors(AnchorRun of_corridor, const Cost& cost, const double& limit,
                       const Visit& visit) const {
        anchor_tree.visit_cheapest(cost, limit, [&](std::uint32_t i) { visit(solids[i]); });
        visit_corridor(of_corridor, cost, limit, visit);
    }

    [[nodiscard]] std::uint32_t listed_anchors() const {
        return static_cast<std::uint32_t>(layout.anchors.size());
    }

private:
    template <class Cost, class Visit>
    void visit_corridor(AnchorRun run, const Cost& cost, const double& limit,
                        const Visit& visit) const {
        if (!corridor) return;
        corridor->visit_cheapest(run, cost, limit, [&](std::uint32_t number) {
            visit(anchor(listed_anchors() + number));
        });
    }
};

}  // namespace wend::detail

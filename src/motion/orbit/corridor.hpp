#pragma once

#include <array>
#include <wend/motion/arena.hpp>

namespace wend::detail {

/// Some anchors in a row.
struct AnchorRun {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// Where a corridor's parts are. Its anchors are numbered from 0 here.
class CorridorPlan {
public:
    static constexpr AnchorRun all{0, 4'000'000'000};

    static Status check(const Corridor& corridor);
    explicit CorridorPlan(const Corridor& corridor);

    [[nodiscard]] Circle anchor(std::uint32_t number) const;
    [[nodiscard]] std::array<Wall, 3> walls(const Corridor& corridor) const;
    /// Those within `reach` anchors of the one abreast of `point`.
    [[nodiscard]] AnchorRun around(Vec2 point, std::uint32_t reach) const;

    /// As SegmentTree::visit_cheapest, in a tree that is never stored.
    template <class Cost, class Visit>
    void visit_cheapest(AnchorRun run, const Cost& cost, const double& limit,
                        const Visit& visit) const {
        if (run.count == 1) {
            visit(run.first);
            return;
        }
        const AnchorRun early{run.first, run.count / 2};
        const AnchorRun late{run.first + early.count, run.count - early.count};
        std::pair cheaper{cost(bounds(early)), early};
        std::pair dearer{cost(bounds(late)), late};
        if (dearer.first < cheaper.first) std::swap(cheaper, dearer);
        if (cheaper.first <= limit) visit_cheapest(cheaper.second, cost, limit, visit);
        if (dearer.first <= limit) visit_cheapest(dearer.second, cost, limit, visit);
    }

private:
    [[nodiscard]] Vec2 middle_at(double gaps) const { return start_ + along_ * (gaps * gap_); }
    [[nodiscard]] Box bounds(AnchorRun run) const;

    std::uint32_t seed_;
    Vec2 start_;
    Vec2 along_;
    double width_;
    double gap_;
    double radius_;
};

}  // namespace wend::detail

// The second stage of a mend: one curvature for each join, by handles or else by knots.

#include <algorithm>

#include "shaping/curvature_solver.hpp"
#include "shaping/mend_ring.hpp"

namespace wend::detail {
namespace {

/// The jump in curvature that a join must end up with, if any.
std::optional<double> jump_to_reach(const MendRing& ring, std::size_t j) {
    const RingJoin& join = ring.joins[j];
    if (join.kind != RingJoin::Kind::smooth) return std::nullopt;
    if (!ring.segments[ring.before(j)].is_loose && !ring.segments[j].is_loose) return std::nullopt;
    if (join.is_wanted || join.old.is_g2) return 0;
    if (join.is_held) return join.old.curvature_after - join.old.curvature_before;
    return std::nullopt;
}

/// The share of the usual freedom that is left to a segment that has crossed others.
double freedom_of(const RingSegment& segment) {
    return segment.is_loose && segment.crossings < 4 ? std::ldexp(1.0, -segment.crossings) : 0;
}

/// A much shorter handle could match any curvature, but by hiding a corner next to the knot.
LengthRange range_for(Vec2 handle, Vec2 opposite, const RingSegment& segment) {
    const double length = norm(handle);
    if (length == 0) return {};
    const double least = opposite == Vec2{} ? 0.2 : 0.2 * std::min(1.0, norm(opposite) / length);
    const double most = std::max(1.5, 0.8 * norm(segment.old.chord()) / length);
    return {mix(1.0, least, freedom_of(segment)), mix(1.0, most, freedom_of(segment))};
}

/// Tries curvatures for the joins one by one, and keeps what each segment has been asked for.
class KnotAdder {
public:
    KnotAdder(const MendRing& ring, RingPieces& pieces) : ring_(ring), pieces_(pieces) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            Cut& cut = cuts_.emplace_back(Cut{.whole = pieces[i].front()});
            if (jump_to_reach(ring, i)) cut.ends.start = cut.whole.start_curvature();
            if (jump_to_reach(ring, ring.after(i))) cut.ends.end = cut.whole.end_curvature();
        }
    }

    void mend(std::size_t j) {
        const std::size_t i = ring_.before(j);
        const double jump = *jump_to_reach(ring_, j);
        const Cut before = recut(i, &EndCurvatures::end, *cuts_[j].ends.start - jump);
        const Cut after = recut(j, &EndCurvatures::start, *cuts_[i].ends.end + jump);
        // The fewest knots, and then the shorter handle, whose side moves less.
        const auto cost = [&](const Cut& cut, std::size_t segment, Vec2 handle) {
            return std::pair(
                cut.pieces.empty() ? 9 : cut.pieces.size() + 2 - pieces_[segment].size(),
                square(handle));
        };
        if (cost(before, i, before.whole.to.in) < cost(after, j, after.whole.from.out)) {
            if (take(i, before)) return;
        } else if (take(j, after)) {
            return;
        }
        // Only a straight join can be vertical with no overhang on either side.
        if (take(i, recut(i, &EndCurvatures::end, 0)))
            take(j, recut(j, &EndCurvatures::start, jump));
    }

private:
    struct Cut {
        KnotPair whole{};
        EndCurvatures ends{};
        std::vector<KnotPair> pieces{};
    };

    [[nodiscard]] Cut recut(std::size_t i, std::optional<double> EndCurvatures::* end,
                            double curvature) const {
        const RingSegment& segment = ring_.segments[i];
        Cut cut = cuts_[i];
        if (cut.ends.*end == curvature) {
            cut.pieces = pieces_[i];
        } else if (segment.is_loose) {
            cut.ends.*end = curvature;
            cut.pieces = with_curvatures(cut.whole, cut.ends, segment.rules,
                                         {.closeness = segment.crossings / 2, .fewest = true});
        }
        return cut;
    }

    bool take(std::size_t i, const Cut& cut) {
        if (cut.pieces.empty()) return false;
        cuts_[i].ends = cut.ends;
        pieces_[i] = cut.pieces;
        return true;
    }

    const MendRing& ring_;
    RingPieces& pieces_;
    std::vector<Cut> cuts_;
};

}  // namespace

std::vector<std::size_t> bend_handles(const MendRing& ring, std::vector<KnotPair>& draft) {
    std::vector<ShapeRules> rules;
    std::vector<JoinGoal> goals;
    std::vector<KnotPair> homes;
    for (std::size_t j = 0; j < ring.size(); ++j) {
        const RingJoin& join = ring.joins[j];
        const RingSegment& before = ring.segments[ring.before(j)];
        const RingSegment& after = ring.segments[j];
        rules.push_back(after.rules);
        homes.push_back(after.old);
        JoinGoal& goal = goals.emplace_back(JoinGoal{jump_to_reach(ring, j), join.is_wanted});
        if (join.kind == RingJoin::Kind::corner) continue;

        const Vec2 in = draft[ring.before(j)].to.in;
        const Vec2 out = draft[j].from.out;
        const bool is_join = join.kind == RingJoin::Kind::smooth;
        goal.in = range_for(in, is_join ? out : in, before);
        goal.out = range_for(out, is_join ? in : out, after);
        if (goal.jump && join.is_asked && join.move == Side::both) {
            goal.turn = std::min(freedom_of(before), freedom_of(after));
        }
    }
    return match_curvatures(draft, rules, goals, homes);
}

void add_knots(const MendRing& ring, std::span<const std::size_t> joins, RingPieces& pieces) {
    if (joins.empty()) return;
    KnotAdder adder(ring, pieces);
    for (const std::size_t j : joins) adder.mend(j);
}

}  // namespace wend::detail

#include <algorithm>
#include <array>

#include "shaping/knot_pair.hpp"
#include "shaping/mend_chain.hpp"
#include "track/segment_tree.hpp"

namespace wend::detail {
namespace {

/// Measures how far the segments of one path stray from another path.
class StrayGauge {
public:
    StrayGauge(const Path& from, const Path& to) : from_(from), to_(to), tree_(to) {}

    /// The greater of `known` and the segment's farthest gap.
    [[nodiscard]] double farthest(std::size_t segment, double known) const {
        constexpr std::size_t steps = 16;
        const Hodograph curve(from_, segment);
        const auto gap_at = [&](double t) { return gap(from_.knots[segment].at, curve.offset(t)); };
        std::array<double, steps + 1> gaps{};
        for (std::size_t i = 0; i <= steps; ++i) gaps[i] = gap_at(static_cast<double>(i) / steps);
        for (std::size_t i = 0; i <= steps; ++i) {
            const std::size_t low = i > 0 ? i - 1 : i;
            const std::size_t high = std::min(i + 1, steps);
            if (gaps[i] < std::max(gaps[low], gaps[high]) || 2 * gaps[i] <= known) continue;
            known = std::max({known, gaps[i],
                              peak(gap_at, static_cast<double>(low) / steps,
                                   static_cast<double>(high) / steps)});
        }
        return known;
    }

private:
    /// By golden section, since the gap has a corner wherever its nearest point jumps.
    template <class Function>
    static double peak(const Function& function, double from, double to) {
        constexpr double golden = 0.6180339887498949;
        double best_at = mix(from, to, golden);
        double best = function(best_at);
        for (int round = 0; round < 18; ++round) {
            const double probe = from + to - best_at;
            const double value = function(probe);
            const double loser = value > best ? std::exchange(best_at, probe) : probe;
            best = std::max(best, value);
            (loser < best_at ? from : to) = loser;
        }
        return best;
    }

    [[nodiscard]] double gap(Vec2 origin, Vec2 offset) const {
        double least = HUGE_VAL;
        tree_.visit_near(origin + offset, least, [&](std::size_t segment) {
            const Hodograph curve(to_, segment);
            const Vec2 point = (origin - to_.knots[segment].at) + offset;
            least = std::min({least, square(point), square(point - curve.offset(1))});
            for (const double t : curve.extremes_of_distance(point)) {
                least = std::min(least, square(point - curve.offset(t)));
            }
        });
        return std::sqrt(least);
    }

    const Path& from_;
    const Path& to_;
    SegmentTree tree_;
};

/// No point of either is farther than this from the other.
double most_apart(KnotPair a, const KnotPair& b) {
    if (a.from.at != b.from.at || a.to.at != b.to.at) return HUGE_VAL;
    if (a.shape().is_line() && !b.shape().is_line()) {
        // A line is the same line with any handles along it.
        const auto along = [chord = a.chord()](Vec2 handle) {
            return chord * confine(dot(handle, chord) / square(chord), 0, 1);
        };
        a.from.out = along(b.from.out);
        a.to.in = -along(-b.to.in);
    }
    const double out = norm(a.from.out - b.from.out);
    const double in = norm(a.to.in - b.to.in);
    return std::min(0.75 * std::max(in, out), (in + out) * 4 / 9);
}

}  // namespace

double farthest_move(const Path& before, const Path& after, std::span<const std::size_t> added) {
    const std::vector<std::size_t> first = knots_after_adding(before.knots.size(), added);
    std::vector<std::pair<double, std::size_t>> suspects;
    for (std::size_t i = 0; i < before.segment_count(); ++i) {
        const double bound = most_apart(KnotPair::of(before, i), KnotPair::of(after, first[i]));
        if (bound > 0) suspects.emplace_back(bound, i);
    }
    if (suspects.empty()) return 0;
    std::ranges::stable_sort(suspects, std::greater{});

    const StrayGauge old_from_new(before, after);
    const StrayGauge new_from_old(after, before);
    double farthest = 0;
    for (const auto& [bound, segment] : suspects) {
        if (bound <= farthest) break;
        farthest = old_from_new.farthest(segment, farthest);
        for (std::size_t piece = first[segment]; piece < first[segment + 1]; ++piece) {
            farthest = new_from_old.farthest(piece, farthest);
        }
    }
    return farthest;
}

}  // namespace wend::detail

#include "shaping/ties.hpp"

#include <algorithm>

#include "geometry/vector_math.hpp"

namespace wend::detail {
namespace {

/// Whether the pace is between 1 / `limit` and `limit`.
bool pace_is_within(TieStep step, double limit) {
    const double centre = step.to.centre - step.from.centre;
    const double lane = step.to.lane - step.from.lane;
    return lane < limit * centre && centre < limit * lane;
}

bool is_moderate(TieStep step) { return pace_is_within(step, 4); }

double size_of(TieStep step) {
    return std::max(step.to.centre - step.from.centre, step.to.lane - step.from.lane);
}

TieStep joined(TieStep a, TieStep b) {
    return {{std::min(a.from.centre, b.from.centre), std::min(a.from.lane, b.from.lane)},
            {std::max(a.to.centre, b.to.centre), std::max(a.to.lane, b.to.lane)}};
}

/// Leaves out steps too short to have a pace, and keeps both ends.
std::vector<Tie> without_slivers(const std::vector<Tie>& ties, double least) {
    std::vector<Tie> kept{ties.front()};
    for (const Tie& tie : ties) {
        if (size_of({kept.back(), tie}) > least) kept.push_back(tie);
    }
    if (kept.size() > 1) kept.pop_back();
    kept.push_back(ties.back());
    return kept;
}

/// The jumps and stalls, each with the rushing or crawling steps that lead up to it. A rush or
/// crawl within `brief` of an end, which is what a collapsed handle there makes, counts as one too.
std::vector<TieStep> find_breaks(const std::vector<Tie>& ties, double brief) {
    std::vector<TieStep> breaks;
    for (std::size_t first = 0; first + 1 < ties.size(); ++first) {
        std::size_t last = first;
        bool is_break = false;
        for (; last + 1 < ties.size() && !is_moderate({ties[last], ties[last + 1]}); ++last) {
            is_break = is_break || !pace_is_within({ties[last], ties[last + 1]}, 16);
        }
        const TieStep run{ties[first], ties[last]};
        const bool at_an_end = last > first && (first == 0 || last + 1 == ties.size());
        if (is_break || (at_an_end && size_of(run) < brief)) breaks.push_back(run);
        first = last;
    }
    return breaks;
}

/// The window stretched to reach two distances along the centre line.
TieStep widened(const std::vector<Tie>& ties, TieStep window, double from, double to) {
    const auto tie_at = [&](double s) {
        if (s <= 0) return ties.front();
        if (s >= ties.back().centre) return ties.back();
        return Tie{s, look_up(ties, &Tie::centre, &Tie::lane, s)};
    };
    return joined(window, {tie_at(from), tie_at(to)});
}

/// The steps that replace the breaks. Each first takes room up to halfway to its neighbours, so
/// that a run of corners stays abreast between them. Only if that is too little does it swallow
/// them.
std::vector<TieStep> make_room(const std::vector<Tie>& ties, double reach) {
    const std::vector<TieStep> breaks = find_breaks(ties, reach / 4);
    std::vector<TieStep> windows;
    for (auto next = breaks.begin(); next != breaks.end();) {
        TieStep window = *next++;
        const double margin = std::max(std::min(8 * size_of(window), reach), size_of(window) / 2);
        double from = window.from.centre - margin;
        double to = window.to.centre + margin;
        if (!windows.empty()) from = std::max(from, windows.back().to.centre);
        if (next != breaks.end()) to = std::min(to, (window.to.centre + next->from.centre) / 2);
        for (;;) {
            window = widened(ties, window, from, to);
            while (!windows.empty() && windows.back().to.centre > window.from.centre) {
                window = joined(window, windows.back());
                windows.pop_back();
            }
            while (next != breaks.end() && next->from.centre <= window.to.centre) {
                window = joined(window, *next++);
            }
            if (is_moderate(window) || (from <= 0 && to >= ties.back().centre)) break;
            from = window.from.centre - size_of(window) / 8;
            to = window.to.centre + size_of(window) / 8;
        }
        windows.push_back(window);
    }
    return windows;
}

}  // namespace

TieStep step_at(const std::vector<Tie>& ties, double Tie::* side, double s) {
    const auto after = std::ranges::upper_bound(ties.begin() + 1, ties.end() - 1,
                                                confine(s, 0, ties.back().*side), {}, side);
    return {after[-1], *after};
}

double look_up(const std::vector<Tie>& ties, double Tie::* from, double Tie::* to, double s) {
    const auto [a, b] = step_at(ties, from, s);
    if (s >= b.*from) return b.*to;
    const double share = (s - a.*from) / (b.*from - a.*from);
    return confine(a.*to + (b.*to - a.*to) * share, a.*to, b.*to);
}

std::vector<Tie> spread_breaks(const std::vector<Tie>& ties, double least, double reach) {
    const std::vector<Tie> table = without_slivers(ties, least);
    std::vector<Tie> spread{table.front()};
    const auto add = [&](Tie tie) {
        const auto precedes = [](Tie a, Tie b) { return a.centre < b.centre && a.lane < b.lane; };
        if (precedes(spread.back(), tie) && precedes(tie, table.back())) spread.push_back(tie);
    };
    auto next = table.begin();
    for (const TieStep& window : make_room(table, reach)) {
        for (; next != table.end() && next->centre <= window.to.centre; ++next) {
            if (next->centre < window.from.centre) add(*next);
        }
        add(window.from);
        add(window.to);
    }
    std::for_each(next, table.end(), add);
    spread.push_back(table.back());
    return spread;
}

}  // namespace wend::detail

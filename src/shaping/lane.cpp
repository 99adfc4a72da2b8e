#include "shaping/lane.hpp"

#include <algorithm>

#include "base/check.hpp"
#include "base/text.hpp"
#include "geometry/vector_math.hpp"
#include "shaping/parallel.hpp"

namespace wend::detail {
namespace {

using Tie = Lane::Tie;

/// Whether the pace from one tie to the other is between 1 / `limit` and `limit`.
bool pace_is_within(Tie a, Tie b, double limit) {
    const double centre = b.centre - a.centre;
    const double lane = b.lane - a.lane;
    return lane < limit * centre && centre < limit * lane;
}

bool is_moderate(Tie a, Tie b) { return pace_is_within(a, b, 4); }

/// The tie that begins the step which holds `s`.
auto step_at(const std::vector<Tie>& ties, double Tie::* side, double s) {
    return std::ranges::upper_bound(ties.begin() + 1, ties.end() - 1, s, {}, side) - 1;
}

double look_up(const std::vector<Tie>& ties, double Tie::* from, double Tie::* to, double s) {
    s = confine(s, 0, ties.back().*from);
    const auto step = step_at(ties, from, s);
    const Tie& a = step[0];
    const Tie& b = step[1];
    if (s >= b.*from) return b.*to;
    return std::min(a.*to + (b.*to - a.*to) * ((s - a.*from) / (b.*from - a.*from)), b.*to);
}

/// Ties each place to the one abreast of it. The result jumps at joins and stalls at cuts.
class Surveyor {
public:
    Surveyor(const RawOffset& raw, const Track& lane) : raw_(raw), lane_(lane) {}

    std::vector<Tie> run(const std::vector<Leg>& legs) && {
        for (const Leg& leg : legs) {
            const Span& span = raw_.span(leg.span);
            const double start = lane_.distance_at({leg.first_knot, 0});
            lane_end_ = lane_.distance_at({leg.last_knot, 0});
            const Tie first{raw_.centre_distance(span, leg.from), start};
            add(first);
            if (span.kind == Span::Kind::curve) {
                follow(span, {leg.from, raw_.at(span, leg.from).tangent, first}, leg.to, 0);
                ties_.pop_back();
            }
            add({raw_.centre_distance(span, leg.to), lane_end_});
        }
        ties_.push_back({raw_.centre().length(), lane_.length()});
        return std::move(ties_);
    }

private:
    struct Mark {
        double share;
        Vec2 tangent;
        Tie tie;
    };

    /// A parallel is shorter than its centre line by the offset for each radian turned.
    [[nodiscard]] Mark mark(const Span& span, double share, const Mark& before) const {
        Mark here{share, raw_.at(span, share).tangent, {raw_.centre_distance(span, share), 0}};
        here.tie.lane = before.tie.lane + (here.tie.centre - before.tie.centre) -
                        raw_.distance() * turn_between(before.tangent, here.tangent);
        return here;
    }

    Mark follow(const Span& span, const Mark& from, double to, int depth) {
        const Mark end = mark(span, to, from);
        const auto fits = [&](double part) {
            const Mark probe = mark(span, mix(from.share, to, part), from);
            const double share = confine(
                (probe.tie.centre - from.tie.centre) / (end.tie.centre - from.tie.centre), 0, 1);
            const double error = probe.tie.lane - mix(from.tie.lane, end.tie.lane, share);
            return std::abs(error) <= lane_.tolerance() / 2;
        };
        if (depth < 30 && !(fits(0.5) && fits(0.2) && fits(0.8))) {
            const Mark middle = follow(span, from, (from.share + to) / 2, depth + 1);
            return follow(span, middle, to, depth + 1);
        }
        add(end.tie);
        return end;
    }

    /// Rounding and welds must not turn either distance back.
    void add(Tie tie) {
        ties_.push_back({confine(tie.centre, ties_.back().centre, raw_.centre().length()),
                         confine(tie.lane, ties_.back().lane, lane_end_)});
    }

    const RawOffset& raw_;
    const Track& lane_;
    double lane_end_ = 0;  ///< Of the leg in hand.
    std::vector<Tie> ties_{{0, 0}};
};

/// Leaves out steps too short to have a pace, and keeps both ends.
std::vector<Tie> without_slivers(const std::vector<Tie>& ties, double least) {
    std::vector<Tie> kept{ties.front()};
    for (const Tie& tie : ties) {
        const Tie last = kept.back();
        if (tie.centre - last.centre > least || tie.lane - last.lane > least) kept.push_back(tie);
    }
    if (kept.size() > 1) kept.pop_back();
    kept.push_back(ties.back());
    return kept;
}

/// A part of the table to be replaced by one even step.
struct Window {
    Tie from;
    Tie to;

    [[nodiscard]] double size() const {
        return std::max(to.centre - from.centre, to.lane - from.lane);
    }
};

/// The jumps and stalls, each with the rushing or crawling steps that lead up to it.
std::vector<Window> find_breaks(const std::vector<Tie>& ties) {
    std::vector<Window> breaks;
    for (std::size_t first = 0; first + 1 < ties.size(); ++first) {
        std::size_t last = first;
        bool is_break = false;
        for (; last + 1 < ties.size() && !is_moderate(ties[last], ties[last + 1]); ++last) {
            is_break = is_break || !pace_is_within(ties[last], ties[last + 1], 16);
        }
        if (is_break) breaks.push_back({ties[first], ties[last]});
        first = last;
    }
    return breaks;
}

/// The window stretched to reach two distances along the centre line.
Window widened(const std::vector<Tie>& ties, Window window, double from, double to) {
    const auto tie_at = [&](double s) {
        if (s <= 0) return ties.front();
        if (s >= ties.back().centre) return ties.back();
        return Tie{s, look_up(ties, &Tie::centre, &Tie::lane, s)};
    };
    if (from < window.from.centre) window.from = tie_at(from);
    if (to > window.to.centre) window.to = tie_at(to);
    return window;
}

/// Each break first takes room up to halfway to its neighbours, so that a run of corners stays
/// abreast between them. Only if that is too little does it swallow them.
std::vector<Window> make_room(const std::vector<Tie>& ties, double reach) {
    const std::vector<Window> breaks = find_breaks(ties);
    std::vector<Window> windows;
    for (std::size_t i = 0; i < breaks.size(); ++i) {
        Window window = breaks[i];
        const double margin = std::max(std::min(8 * window.size(), reach), window.size() / 2);
        double from = window.from.centre - margin;
        double to = window.to.centre + margin;
        if (!windows.empty()) from = std::max(from, windows.back().to.centre);
        if (i + 1 < breaks.size()) {
            to = std::min(to, (window.to.centre + breaks[i + 1].from.centre) / 2);
        }
        window = widened(ties, window, from, to);
        for (double step = window.size() / 8;; step *= 1.25) {
            for (; !windows.empty() && windows.back().to.centre > window.from.centre;
                 windows.pop_back()) {
                const Window& other = windows.back();
                if (other.from.centre <= window.from.centre) window.from = other.from;
                if (other.to.centre >= window.to.centre) window.to = other.to;
            }
            if (is_moderate(window.from, window.to) ||
                step > 2 * ties.back().centre + window.size())
                break;
            window = widened(ties, window, window.from.centre - step, window.to.centre + step);
        }
        for (; i + 1 < breaks.size() && breaks[i + 1].from.centre <= window.to.centre; ++i) {
            if (breaks[i + 1].to.centre >= window.to.centre) window.to = breaks[i + 1].to;
        }
        windows.push_back(window);
    }
    return windows;
}

std::vector<Tie> spread_breaks(const std::vector<Tie>& ties, double reach) {
    std::vector<Tie> spread{ties.front()};
    const auto add = [&](Tie tie) {
        const auto precedes = [](Tie a, Tie b) { return a.centre < b.centre && a.lane < b.lane; };
        if (precedes(spread.back(), tie) && precedes(tie, ties.back())) spread.push_back(tie);
    };
    auto next = ties.begin();
    for (const Window& window : make_room(ties, reach)) {
        for (; next != ties.end() && next->centre < window.from.centre; ++next) add(*next);
        add(window.from);
        add(window.to);
    }
    for (; next != ties.end(); ++next) add(*next);
    spread.push_back(ties.back());
    return spread;
}

Error no_length(double offset, const std::string& reason) {
    return {ErrorCode::bad_value, "offset",
            "the lane at " + to_text(offset) + " has no length: " + reason};
}

}  // namespace

Result<Lane> Lane::beside(const Track& centre, double offset) {
    WEND_TRY(check_number(offset, "offset"));
    if (centre.length() == 0) return no_length(offset, "its path has none");
    const BakeOptions options{.tolerance = centre.tolerance()};
    if (offset == 0) {
        const Result<Track> same = bake(centre.path(), options);
        WEND_TRY(same);
        return Lane(*same, {{0, 0}, {centre.length(), centre.length()}});
    }

    const RawOffset raw(centre, offset);
    Result<Parallel> parallel = trace(raw);
    WEND_TRY_WITHIN("offset", parallel);
    const Result<Track> track = bake(std::move(parallel->path), options);
    WEND_TRY_WITHIN("offset", track);
    if (track->length() == 0) return no_length(offset, "the path bends too tightly for it");

    const std::vector<Tie> abreast = Surveyor(raw, *track).run(parallel->legs);
    return Lane(*track, spread_breaks(without_slivers(abreast, raw.weld()), std::abs(offset)));
}

double Lane::to_lane(double centre_s) const {
    return look_up(ties_, &Tie::centre, &Tie::lane, centre_s);
}

double Lane::to_centre(double lane_s) const {
    return look_up(ties_, &Tie::lane, &Tie::centre, lane_s);
}

double Lane::pace(double centre_s) const {
    const auto step = step_at(ties_, &Tie::centre, confine(centre_s, 0, ties_.back().centre));
    return (step[1].lane - step[0].lane) / (step[1].centre - step[0].centre);
}

}  // namespace wend::detail

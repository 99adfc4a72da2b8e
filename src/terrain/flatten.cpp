#include "terrain/flatten.hpp"

#include <algorithm>
#include <queue>

#include "base/check.hpp"

namespace wend::detail {
namespace {

/// The farthest that the curve between two parameters is from its chord, or a little more.
double chord_error(const Hodograph& curve, double from, double to) {
    const Vec2 start = curve.offset(from);
    const Vec2 chord = curve.offset(to) - start;
    const double length = norm(chord);
    const Vec2 along = length > 0 ? chord / length : Vec2{1, 0};
    const auto reach_past = [&](Vec2 axis, double extent) {
        double reach = 0;
        for (const double t : curve.extremes_along(axis)) {
            if (t <= from || t >= to) continue;
            const double place = dot(curve.offset(t) - start, axis);
            reach = std::max({reach, -place, place - extent});
        }
        return reach;
    };
    return norm({reach_past(along, length), reach_past(along.perpendicular(), 0)});
}

/// The ends of the stretches between cusps. The last is 1.
Roots<4> smooth_stretch_ends(const Hodograph& curve) {
    Roots<4> ends;
    if (!curve.is_line()) {
        for (const double t : curve.slowest_points()) {
            if (dot(curve.arriving(t), curve.leaving(t)) < 0) ends.push_back(t);
        }
    }
    ends.push_back(1);
    return ends;
}

Status check_vertex_count(double count) {
    return check_count(count, limits::max_ground_vertices, "vertices");
}

/// Lists the vertices of a track, given their locations in order.
class VertexList {
public:
    explicit VertexList(const Track& track) : track_(track), path_(track.path()) {}

    [[nodiscard]] std::size_t size() const { return vertices_.size(); }

    void add(Location where) {
        const Hodograph curve(path_, where.segment);
        const Vec2 knot = path_.knots[where.segment].at;
        const bool is_knot = where.t == 0;
        vertices_.push_back(
            {.at = is_knot ? knot : knot + curve.offset(where.t),
             .s = track_.distance_at(where),
             .arriving = is_knot ? arriving_at(where.segment) : curve.arriving(where.t),
             .leaving = curve.leaving(where.t),
             .segment = where.segment});
    }

    std::vector<SurfaceVertex> finish() && {
        SurfaceVertex& first = vertices_.front();
        const Vec2 last = arriving_at(path_.segment_count());
        first.at = path_.knots.front().at;
        first.arriving = path_.closed ? last : first.leaving;
        vertices_.push_back({.at = path_.closed ? first.at : path_.knots.back().at,
                             .s = track_.length(),
                             .arriving = last,
                             .leaving = path_.closed ? first.leaving : last,
                             .segment = path_.segment_count() - 1});
        return std::move(vertices_);
    }

private:
    [[nodiscard]] Vec2 arriving_at(std::size_t segment) const {
        while (segment-- > 0) {
            if (const Hodograph curve(path_, segment); !curve.is_point()) return curve.arriving(1);
        }
        return {};
    }

    const Track& track_;
    const Path& path_;
    std::vector<SurfaceVertex> vertices_;
};

/// A short stretch of a segment, and how much the path before its end calls for vertices.
struct DemandStep {
    Location start;
    double end;
    double demand;
};

/// The steps from one corner to the next.
struct CornerRun {
    std::size_t first;
    std::size_t end;
    std::size_t chords = 1;
};

struct DemandTable {
    explicit DemandTable(const Track& track) {
        const Path& path = track.path();
        Vec2 heading{};
        for (std::size_t segment = 0; segment < path.segment_count(); ++segment) {
            const Hodograph curve(path, segment);
            if (curve.is_point()) continue;
            double from = 0;
            for (const double to : smooth_stretch_ends(curve)) {
                // A kink of less than this many radians is taken for rounding in the handles.
                if (norm(curve.leaving(from) - heading) > 1e-3) {
                    runs.push_back({steps.size(), steps.size()});
                }
                add_stretch(curve, {segment, from}, to, track.length());
                heading = curve.arriving(to);
                from = to;
            }
        }
    }

    void add_stretch(const Hodograph& curve, Location start, double to, double track_length) {
        const int count = curve.is_line() ? 1 : 32;
        for (int i = 0; i < count; ++i) {
            const double t0 = mix(start.t, to, static_cast<double>(i) / count);
            const double t1 = mix(start.t, to, static_cast<double>(i + 1) / count);
            // A trace of length shares out the vertices where nothing bends.
            const double trace = 1e-4 * norm(curve.offset(t1) - curve.offset(t0));
            steps.push_back({{start.segment, t0},
                             t1,
                             before(steps.size()) + std::sqrt(chord_error(curve, t0, t1)) +
                                 trace / std::sqrt(track_length)});
        }
        runs.back().end = steps.size();
    }

    [[nodiscard]] double before(std::size_t step) const {
        return step > 0 ? steps[step - 1].demand : 0;
    }

    [[nodiscard]] double per_chord(const CornerRun& run) const {
        return (before(run.end) - before(run.first)) / static_cast<double>(run.chords);
    }

    /// Gives each to the run whose chords then stray the farthest.
    void share_out(std::size_t chords) {
        std::priority_queue<std::pair<double, std::size_t>> neediest;
        for (std::size_t i = 0; i < runs.size(); ++i) neediest.emplace(per_chord(runs[i]), i);
        for (; chords > 0; --chords) {
            const std::size_t i = neediest.top().second;
            neediest.pop();
            ++runs[i].chords;
            neediest.emplace(per_chord(runs[i]), i);
        }
    }

    std::vector<DemandStep> steps;
    std::vector<CornerRun> runs;
};

}  // namespace

Status Flattener::cut(const Hodograph& curve, double flatness, std::size_t so_far) {
    cuts_.clear();
    double from = 0;
    for (const double to : smooth_stretch_ends(curve)) {
        WEND_TRY(cut_smooth(curve, from, to, flatness, so_far + cuts_.size()));
        from = to;
    }
    return check_vertex_count(static_cast<double>(so_far + cuts_.size()));
}

// A chord's error grows as the square of its length, so the square roots of errors add up along the
// curve. Each round cuts their sum into equal shares, and measures again.
Status Flattener::cut_smooth(const Hodograph& curve, double from, double to, double flatness,
                             std::size_t so_far) {
    if (curve.is_line() || chord_error(curve, from, to) <= flatness) {
        cuts_.push_back(from);
        return {};
    }
    trial_.clear();
    for (int i = 0; i <= 8; ++i) trial_.push_back(mix(from, to, i / 8.0));
    measure(curve);
    double chords = 2;
    for (int round = 0; round < 8; ++round) {
        // Cuts that have not settled after a few rounds have no slack to settle in.
        const double least = round < 3 ? 2 : chords + round % 2;
        chords = std::max(least, std::ceil(1.005 * demand_.back() / std::sqrt(flatness)));
        WEND_TRY(check_vertex_count(static_cast<double>(so_far) + chords));
        respace(static_cast<std::size_t>(chords));
        if (measure(curve) <= flatness) {
            cuts_.insert(cuts_.end(), trial_.begin(), trial_.end() - 1);
            return {};
        }
    }
    for (std::size_t i = 1; i < trial_.size(); ++i) {
        halve_until_flat(curve, trial_[i - 1], trial_[i], flatness);
    }
    return {};
}

double Flattener::measure(const Hodograph& curve) {
    demand_.assign(1, 0);
    double worst = 0;
    for (std::size_t i = 1; i < trial_.size(); ++i) {
        const double error = chord_error(curve, trial_[i - 1], trial_[i]);
        demand_.push_back(demand_.back() + std::sqrt(error));
        worst = std::max(worst, error);
    }
    return worst;
}

void Flattener::respace(std::size_t chords) {
    spare_.assign(1, trial_.front());
    std::size_t end = 1;
    for (std::size_t i = 1; i < chords; ++i) {
        const double goal = demand_.back() * static_cast<double>(i) / static_cast<double>(chords);
        while (demand_[end] < goal) ++end;
        const double share = (goal - demand_[end - 1]) / (demand_[end] - demand_[end - 1]);
        spare_.push_back(mix(trial_[end - 1], trial_[end], confine(share, 0, 1)));
    }
    spare_.push_back(trial_.back());
    trial_.swap(spare_);
}

void Flattener::halve_until_flat(const Hodograph& curve, double from, double to, double flatness) {
    if (to - from < 1e-7 || chord_error(curve, from, to) <= flatness) {
        cuts_.push_back(from);
        return;
    }
    halve_until_flat(curve, from, (from + to) / 2, flatness);
    halve_until_flat(curve, (from + to) / 2, to, flatness);
}

Result<std::vector<SurfaceVertex>> flatten(const Track& track, std::span<const double> flatness,
                                           std::size_t so_far) {
    Flattener flattener;
    VertexList list(track);
    for (std::size_t segment = 0; segment < flatness.size(); ++segment) {
        const Hodograph curve(track.path(), segment);
        if (curve.is_point()) continue;
        WEND_TRY(flattener.cut(curve, flatness[segment], so_far + list.size()));
        for (const double t : flattener.cuts()) list.add({segment, t});
    }
    return std::move(list).finish();
}

Result<std::vector<SurfaceVertex>> flatten_to_count(const Track& track, std::size_t count) {
    WEND_TRY(check_vertex_count(static_cast<double>(count)));
    DemandTable table(track);
    const bool closed = track.path().closed;
    const std::size_t fixed = table.runs.size() + (closed ? 0 : 1);
    if (const std::size_t least = std::max<std::size_t>(fixed, closed ? 3 : 2); count < least) {
        return Error(ErrorCode::bad_value, "",
                     std::to_string(count) + " is too few: the ends and corners need " +
                         std::to_string(least));
    }
    table.share_out(count - fixed);

    VertexList list(track);
    for (const CornerRun& run : table.runs) {
        list.add(table.steps[run.first].start);
        std::size_t at = run.first;
        for (std::size_t i = 1; i < run.chords; ++i) {
            const double goal =
                table.before(run.first) + table.per_chord(run) * static_cast<double>(i);
            while (at + 1 < run.end && table.steps[at].demand <= goal) ++at;
            const DemandStep& step = table.steps[at];
            const double share = (goal - table.before(at)) / (step.demand - table.before(at));
            const double t = mix(step.start.t, step.end, confine(share, 0, 1));
            const bool is_line = Hodograph(track.path(), step.start.segment).is_line();
            const double line_start = track.distance_at(step.start);
            // A line's parameter does not keep pace with distance.
            list.add(is_line ? track.location_at(mix(
                                   line_start, track.distance_at({step.start.segment, 1}), t))
                             : Location{step.start.segment, t});
        }
    }
    return std::move(list).finish();
}

}  // namespace wend::detail

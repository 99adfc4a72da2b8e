#include <algorithm>
#include <wend/geometry/math.hpp>
#include <wend/shaping/mend.hpp>
#include <wend/shaping/splines.hpp>
#include <wend/track/track.hpp>

#include "geometry/arc.hpp"
#include "shaping/fillet.hpp"
#include "shaping/fitter.hpp"
#include "shaping/points.hpp"
#include "track/path_check.hpp"

namespace wend {

using namespace detail;

namespace {

/// Takes out the slight kink that is left where a sliver of curve was dropped beside an arc.
void straighten(Knot& knot) {
    const double along = -dot(knot.in, knot.out);
    const double aside = std::abs(cross(knot.in, knot.out));
    if (aside > 5e-10 * along && aside < 1e-4 * along) {
        knot.out = knot.in * -(norm(knot.out) / norm(knot.in));
    }
}

class CornerRounder {
public:
    CornerRounder(const Track& track, double radius)
        : track_(track),
          path_(track.path()),
          radius_(radius),
          sliver_(1e-4 * track.tolerance() + 1e-14 * track.length()) {}

    Result<Path> run() {
        find_corners();
        if (corners_.empty()) return path_;
        for (PathCorner& corner : corners_)
            corner.fillet = largest_fillet(track_, corner, radius_, corner.run);
        share_runs();
        double knots = 0;
        for (const PathCorner& corner : corners_) knots += cubics_for(corner) + 1;
        WEND_TRY(check_count(knots, limits::max_knots, "knots"));
        Path result = assemble();
        for (Knot& knot : result.knots) straighten(knot);
        return result;
    }

private:
    void find_corners() {
        for (std::size_t i = 0; i < path_.knots.size(); ++i) {
            const Result<JoinShape> join = inspect_join(path_, i);
            if (join && !join->is_g1)
                corners_.push_back({i, track_.distance_at({i, 0}), join->kink});
        }
        if (corners_.empty()) return;
        const double head = corners_.front().s;
        const double tail = track_.length() - corners_.back().s;
        corners_.front().run.before = path_.closed ? head + tail : head;
        corners_.back().run.after = path_.closed ? head + tail : tail;
        for (std::size_t i = 1; i < corners_.size(); ++i) {
            corners_[i - 1].run.after = corners_[i].run.before = corners_[i].s - corners_[i - 1].s;
        }
        for (PathCorner& corner : corners_) {
            // Where the path turns straight back, only the way its sides part tells left from
            // right.
            if (std::abs(corner.turn) < math::pi - 1e-6) continue;
            const double way = std::min(corner.run.before, corner.run.after) / 8;
            const Vec2 at = path_.knots[corner.knot].at;
            const double side = cross(at - side_pose(track_, corner, -1, way).position,
                                      side_pose(track_, corner, 1, way).position - at);
            corner.turn = std::copysign(corner.turn, side);
        }
    }

    /// What the neighbouring fillets take of the runs that a corner has in common with them.
    [[nodiscard]] Setback taken_beside(std::size_t i) const {
        const std::size_t count = corners_.size();
        return {
            i > 0 || path_.closed ? corners_[(i + count - 1) % count].fillet.setback.after : 0,
            i + 1 < count || path_.closed ? corners_[(i + 1) % count].fillet.setback.before : 0};
    }

    /// Fillets that want more of a run than there is get it in proportion. One that is then held
    /// back on its other side leaves the rest to its neighbour.
    void share_runs() {
        std::vector<std::pair<std::size_t, Setback>> shares;
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            const Setback own = corners_[i].fillet.setback;
            const Setback run = corners_[i].run;
            const Setback other = taken_beside(i);
            const Setback wanted{own.before + other.before, own.after + other.after};
            if (own.before == 0 || (wanted.before <= run.before && wanted.after <= run.after))
                continue;
            shares.push_back(
                {i,
                 {run.before * own.before / wanted.before, run.after * own.after / wanted.after}});
        }
        for (const auto& [i, room] : shares)
            corners_[i].fillet = largest_fillet(track_, corners_[i], radius_, room);
        for (const auto& [i, share] : shares) {
            PathCorner& corner = corners_[i];
            const Setback other = taken_beside(i);
            const Setback room{corner.run.before - other.before, corner.run.after - other.after};
            const Setback own = corner.fillet.setback;
            if (corners_.size() > 1 && room.before > own.before + sliver_ &&
                room.after > own.after + sliver_) {
                const Fillet larger = largest_fillet(track_, corner, radius_, room);
                if (larger.radius > corner.fillet.radius) corner.fillet = larger;
            }
        }
    }

    [[nodiscard]] Arc arc_of(const PathCorner& corner) const {
        const Fillet& fillet = corner.fillet;
        const Vec2 tangent = side_pose(track_, corner, -1, fillet.setback.before).tangent;
        return {.frame = Transform::scaling(fillet.radius, fillet.radius),
                .start = tangent.perpendicular() * -std::copysign(1.0, corner.turn),
                .sweep = fillet.sweep};
    }

    [[nodiscard]] double cubics_for(const PathCorner& corner) const {
        return arc_of(corner).cubics_needed(shape_share * track_.tolerance());
    }

    /// Continues `result` with the path from one distance to a later one, which may be in the next
    /// lap.
    void copy_run(Path& result, double from, double to) const {
        if (to - from <= sliver_) return;
        const std::size_t count = path_.segment_count();
        const double length = track_.length();
        double lap = from >= length ? length : 0;
        for (std::size_t i = track_.location_at(from - lap).segment; from < to - sliver_; ++i) {
            if (i == count) {
                i = 0;
                lap += length;
            }
            const double start = lap + track_.distance_at({i, 0});
            const double end = lap + track_.distance_at({i, 1});
            const bool is_cut = from > start + sliver_;
            if (is_cut && end - from <= sliver_) continue;
            copy_part(result, i, is_cut ? track_.location_at(from - lap).t : 0,
                      to < end - sliver_ ? track_.location_at(to - lap).t : 1);
            from = end;
        }
    }

    void copy_part(Path& result, std::size_t segment, double t0, double t1) const {
        const Hodograph curve(path_, segment);
        const Knot& first = path_.knots[segment];
        Knot end = path_.knots[Hodograph::end_knot(path_, segment)];
        result.knots.back().out = first.out;
        if (t0 > 0 || t1 < 1) {
            const double third = curve.is_line() ? 0 : (t1 - t0) / 3;
            if (t1 < 1) end = {.at = first.at + curve.offset(t1)};
            result.knots.back().out = curve.velocity(t0) * third;
            end.in = -curve.velocity(t1) * third;
            let_handles_differ(result.knots.back());
            let_handles_differ(end);
        }
        result.knots.push_back(end);
    }

    void append_fillet(Path& result, const PathCorner& corner) const {
        if (corner.fillet.radius == 0) return;
        if (result.knots.size() > 1) result.knots.back().mode = KnotMode::free;
        arc_of(corner).append_to(
            result, static_cast<std::size_t>(cubics_for(corner)),
            side_pose(track_, corner, 1, corner.fillet.setback.after).position);
    }

    [[nodiscard]] Path assemble() const {
        Path result{.knots = {path_.knots.front()}};
        double s = 0;
        if (path_.closed) {  // It starts where its last fillet ends, a lap earlier.
            const PathCorner& last = corners_.back();
            s = last.s + last.fillet.setback.after;
            result.knots.front() = path_.knots[last.knot];
            if (last.fillet.radius > 0) {
                result.knots.front() = {
                    .at = side_pose(track_, last, 1, last.fillet.setback.after).position};
            }
        }
        std::size_t first_arc_end = 0;
        for (const PathCorner& corner : corners_) {
            const bool is_first = &corner == &corners_.front();
            const double lap = path_.closed && is_first ? track_.length() : 0;
            copy_run(result, s, lap + corner.s - corner.fillet.setback.before);
            append_fillet(result, corner);
            s = corner.s + corner.fillet.setback.after;
            if (is_first) first_arc_end = result.knots.size() - 1;
        }
        if (!path_.closed) {
            copy_run(result, s, track_.length());
            result.knots.back().at = path_.knots.back().at;
            return result;
        }
        result.knots.back().at = result.knots.front().at;
        result.close();
        // Back to the old first knot or, if that is gone, to the end of the first arc.
        const auto arc_end = result.knots.begin() + static_cast<std::ptrdiff_t>(first_arc_end);
        const auto seam =
            std::ranges::find(result.knots.begin(), arc_end, path_.knots.front().at, &Knot::at);
        std::ranges::rotate(result.knots, seam);
        return result;
    }

    const Track& track_;
    const Path& path_;
    double radius_;
    double sliver_;  ///< Nothing shorter is left of a segment.
    std::vector<PathCorner> corners_;
};

}  // namespace

Result<Path> round_corners(const Path& path, double radius, double tolerance) {
    WEND_TRY(check_not_negative(radius, "radius"));
    WEND_TRY(check_path(path, tolerance));
    if (radius == 0) return path;
    const Result<Track> track = bake(without_repeats(path), {.tolerance = tolerance});
    WEND_TRY(track);
    return CornerRounder(*track, radius).run();
}

}  // namespace wend

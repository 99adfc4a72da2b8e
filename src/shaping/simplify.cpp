#include <algorithm>
#include <wend/shaping/mend.hpp>

#include "shaping/fit_stroke.hpp"
#include "shaping/points.hpp"
#include "track/path_check.hpp"

namespace wend {

using namespace detail;

namespace {

/// What the chords that stand for a path may use of the error.
constexpr double chord_share = 0.05;

/// A path as a stroke. Its knots are counted from 0 to the number of segments, also if it is
/// closed.
class Simplifier {
public:
    static double chords_for(const Hodograph& curve, double error) {
        if (curve.is_line()) return 1;
        const double pull = std::max(norm(curve.acceleration(0)), norm(curve.acceleration(1)));
        return std::floor(std::sqrt(pull / (8 * chord_share * error))) + 1;
    }

    Simplifier(const Path& path, double error, double corner_angle)
        : path_(path),
          count_(path.segment_count()),
          stroke_(trace(path, error, indices_), (1 - chord_share) * error),
          is_kink_(stroke_.points().size()) {
        for (std::size_t i = 0; i <= count_; ++i) {
            const Result<JoinShape> join = inspect_join(path, i % path.knots.size());
            is_kink_[indices_[i]] = join && !join->is_g1;
        }
        is_corner_ = mark_corners(stroke_, path.closed, corner_angle, is_kink_);
        for (std::size_t i = 0; i <= count_; ++i) {
            const std::size_t index = indices_[i];
            if (knot(i).mode == KnotMode::corner) is_corner_[index] = true;
            has_slight_kink_ = has_slight_kink_ || (is_kink_[index] && !is_corner_[index]);
        }
    }

    [[nodiscard]] Path run() const {
        Path thinned = drop_knots();
        if (!has_slight_kink_) return thinned;
        Path smooth = fit_between_corners(stroke_, path_.closed, is_corner_);
        const std::size_t cubics = smooth.segment_count();
        return cubics < count_ && cubics < 2 * thinned.segment_count() ? smooth : thinned;
    }

private:
    static std::vector<Vec2> trace(const Path& path, double error,
                                   std::vector<std::size_t>& indices) {
        std::vector<Vec2> points;
        for (std::size_t i = 0; i < path.segment_count(); ++i) {
            indices.push_back(points.size());
            const Hodograph curve(path, i);
            const double chords = chords_for(curve, error);
            for (std::size_t k = 0; k < static_cast<std::size_t>(chords); ++k) {
                points.push_back(path.knots[i].at + curve.offset(static_cast<double>(k) / chords));
            }
        }
        indices.push_back(points.size());
        points.push_back((path.closed ? path.knots.front() : path.knots.back()).at);
        return points;
    }

    [[nodiscard]] const Knot& knot(std::size_t i) const {
        return path_.knots[i % path_.knots.size()];
    }

    /// A smooth knot keeps its direction, and so does an end that has a handle to give it one.
    [[nodiscard]] StrokeStation station(std::size_t i) const {
        StrokeStation station{stroke_.along(indices_[i]), knot(i).at};
        const Hodograph curve(path_, std::min(i, count_ - 1));
        const bool is_end = !path_.closed && (i == 0 || i == count_);
        if (is_end ? !curve.is_line() : !is_kink_[indices_[i]]) {
            station.direction = curve.tangent(i < count_ ? 0 : 1);
        }
        return station;
    }

    /// Keeps some of the path's own knots, each as far from the last as one cubic can reach.
    [[nodiscard]] Path drop_knots() const {
        Path result{.knots = {knot(0)}};
        std::size_t stop = 0;
        for (std::size_t from = 0; from < count_;) {
            while (stop <= from || (stop < count_ && !is_corner_[indices_[stop]])) ++stop;
            const auto [to, handles] = longest_span(from, stop);
            result.knots.back().out = handles.out;
            result.knots.push_back(knot(to));
            result.knots.back().in = handles.in;
            if (to > from + 1) {
                for (Knot& end : std::span(result.knots).last(2)) let_handles_differ(end);
            }
            if (is_corner_[indices_[to]]) result.knots.back().mode = KnotMode::corner;
            from = to;
        }
        if (is_corner_.front()) result.knots.front().mode = KnotMode::corner;
        if (path_.closed && result.knots.back().mode == KnotMode::aligned) {
            let_handles_differ(result.knots.front());
        }
        return path_.closed ? result.close() : result;
    }

    [[nodiscard]] std::pair<std::size_t, SpanHandles> longest_span(std::size_t from,
                                                                   std::size_t stop) const {
        std::size_t good = from + 1;
        std::size_t bad = stop + 1;
        SpanHandles best{knot(from).out, knot(good).in};
        for (std::size_t to = stop; bad - good > 1;) {
            const auto handles = fit_span(stroke_, station(from), station(to));
            (handles ? good : bad) = to;
            best = handles.value_or(best);
            to = std::min(good + (good - from), (good + bad) / 2);
        }
        return {good, best};
    }

    const Path& path_;
    std::size_t count_;
    std::vector<std::size_t> indices_;  ///< Of each knot among the stroke's points.
    Stroke stroke_;
    // One of each for each point of the stroke.
    std::vector<bool> is_kink_;
    std::vector<bool> is_corner_;
    bool has_slight_kink_ = false;
};

}  // namespace

Result<Path> simplify(const Path& path, const FitOptions& options) {
    WEND_TRY(check_path(path, options.tolerance));
    const Result<double> error = allowed_error(options, path.bounds());
    WEND_TRY(error);
    const Path lean = without_repeats(path);
    if (lean.knots.size() < 2) return lean;

    double chords = 0;
    for (std::size_t i = 0; i < lean.segment_count(); ++i) {
        chords += Simplifier::chords_for(Hodograph(lean, i), *error);
    }
    WEND_TRY_WITHIN("error", check_count(chords, limits::max_samples, "samples"));
    return Simplifier(lean, *error, options.corner_angle).run();
}

}  // namespace wend

#include "motion/crowd_core.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

namespace wend::detail {
namespace {

constexpr std::size_t block_rows = 512;

CrowdOptions resolved(CrowdOptions options) {
    if (options.simd == Simd::best || !is_available(options.simd)) options.simd = best_simd();
    return options;
}

/// A time that is safely before `walk` reaches `progress`, whatever the rounding. As rounding keeps
/// order, comparing such times as floats can make a row due early but never late.
float time_before(const Walk& walk, double progress) {
    if (walk.rate == 0) return HUGE_VALF;
    const double ahead = walk.backward() ? walk.progress - progress : progress - walk.progress;
    const double slack = 1e-13 * (std::abs(progress) + std::abs(walk.progress));
    const double time = walk.since + (ahead - slack) / std::abs(walk.rate);
    return static_cast<float>(confine(time * (1 - 1e-13), 0, 1e30));
}

}  // namespace

CrowdCore::CrowdCore(const CrowdOptions& options)
    : options_(resolved(options)),
      due_kernel_(due_kernel(options_.simd)),
      advance_kernel_(advance_kernel(options_.simd)),
      piece_kernel_(piece_kernel(options_.simd)),
      courses_(options.origin) {}

Result<FollowerId> CrowdCore::add(const Track& track, const FollowerOptions& options) {
    const std::size_t row = rows_.size();
    WEND_TRY(check_point(options_.origin, "origin"));
    WEND_TRY(check_count(static_cast<double>(row + 1), limits::max_followers, "followers"));
    CachedCourse& cached = courses_.find_or_add(track, options);
    const Result<Walk> walk = start_walk(cached.course, options, clock_.now());
    WEND_TRY(walk);

    ++cached.users;
    rows_.append();
    rows_.ids[row] = slots_.acquire(row);
    rows_.cold[row].course = &cached;
    rows_.set_walk(row, *walk);
    refresh(row);
    return rows_.ids[row];
}

void CrowdCore::remove(std::size_t row) {
    --rows_.cold[row].course->users;
    slots_.move(rows_.ids.back(), row);
    slots_.release(rows_.ids[row]);
    rows_.replace_with_last(row);
}

Result<std::size_t> CrowdCore::row_of(FollowerId id) const {
    if (contains(id)) return slots_.row_of(id);
    return Error(ErrorCode::stale_id, "id", "no such follower: it was removed, or never added");
}

Status CrowdCore::advance(const Result<Clock>& later) {
    WEND_TRY(later);
    log_.begin(rows_.size());
    undo_.clear();
    advance_rows(later->now());
    if (log_.overflowed()) {
        roll_back();
        return log_.overflow_error(later->now() - clock_.now());
    }
    clock_ = *later;
    log_.publish(clock_.now());
    courses_.sweep();  // Only now, as the old events' names pointed into tracks.
    return {};
}

void CrowdCore::advance_rows(double time) {
    std::array<std::uint32_t, block_rows> list;
    alignas(64) std::array<float, block_rows> along;
    std::span<const std::uint32_t> due = list_due(0, time, list);
    for (std::size_t first = 0; first < rows_.size() && !log_.overflowed(); first += block_rows) {
        const std::size_t count = std::min(block_rows, rows_.size() - first);
        advance_kernel_({.count = count,
                         .since = &rows_.since[first],
                         .progress = &rows_.progress[first],
                         .rate = &rows_.rate[first],
                         .piece_start = &rows_.piece_start[first],
                         .along = along.data()},
                        time);
        for (const std::uint32_t i : due) {
            const bool is_calm = static_cast<float>(time) < rows_.cold[first + i].calm_until;
            along[i] = is_calm ? hop(first + i, time) : mend(first + i, time);
        }
        due = list_due(first + block_rows, time, list);
        evaluate(first, std::span(along).first(count));
    }
}

/// Called a block early, so that the scattered data that mending reads has time to arrive.
std::span<const std::uint32_t> CrowdCore::list_due(std::size_t first, double time,
                                                   std::span<std::uint32_t> list) const {
    if (first >= rows_.size()) return {};
    const std::size_t count = std::min(list.size(), rows_.size() - first);
    list = list.first(due_kernel_(&rows_.due[first], count, static_cast<float>(time), list.data()));
    for (const std::uint32_t i : list) {
        hwy::Prefetch(&rows_.cold[first + i]);
        hwy::Prefetch(&rows_.piece[first + i]);
    }
    return list;
}

/// Moves a row on to the next piece, which is all that most due rows need, and returns its `along`.
inline float CrowdCore::hop(std::size_t row, double time) {
    const Walk walk{rows_.since[row], rows_.progress[row], rows_.rate[row]};
    const double s = walk.raw_progress(time);
    const double*& edge = rows_.cold[row].edge;
    const double* const old_edge = edge;
    while (s >= edge[1]) ++edge;
    while (s < edge[0]) --edge;
    rows_.piece[row] += edge - old_edge;
    rows_.piece_start[row] = edge[0];
    rows_.due[row] =
        std::min(rows_.cold[row].calm_until, time_before(walk, edge[walk.backward() ? 0 : 1]));
    return static_cast<float>(std::copysign(s - edge[0], walk.rate));
}

/// Raises a row's events, and returns its `along`.
float CrowdCore::mend(std::size_t row, double time) {
    Walk walk = rows_.walk(row);
    if (next_event_time(rows_.course(row), walk) <= horizon(time)) {
        undo_.emplace_back(row, walk);
        run_until(rows_.course(row), walk, time, rows_.ids[row], log_);
        rows_.set_walk(row, walk);
    }
    return settle(row, walk, time);
}

/// Finds a row's piece from scratch, notes when it is next due, and returns its `along`.
float CrowdCore::settle(std::size_t row, const Walk& walk, double time) {
    CrowdRows::Cold& cold = rows_.cold[row];
    const Course& course = cold.course->course;
    const TrackData& track = course.data();
    const double s = course.distance_at(progress_at(course, walk, time));
    const PiecePlace place = track.place_of(s);
    cold.edge = &track.starts[place.piece];
    rows_.piece[row] = &cold.course->pieces[place.piece];
    rows_.piece_start[row] = *cold.edge;

    cold.calm_until = 0;  // Always due, unless the kernel's straight line gives the distance.
    if (!course.is_warped() && s == walk.raw_progress(time) && (s < course.end || walk.rate == 0)) {
        cold.calm_until = time_before(walk, next_event_progress(course, walk));
    }
    const double exit = walk.backward() || s == track.length() ? cold.edge[0] : cold.edge[1];
    rows_.due[row] = std::min(cold.calm_until, time_before(walk, exit));
    return walk.backward() ? -place.along : place.along;
}

void CrowdCore::evaluate(std::size_t first, std::span<const float> along) {
    piece_kernel_({.count = along.size(),
                   .pieces = &rows_.piece[first],
                   .along = along.data(),
                   .x = &rows_.x[first],
                   .y = &rows_.y[first],
                   .tangent_x = &rows_.direction_x[first],
                   .tangent_y = &rows_.direction_y[first],
                   .angle = options_.angles ? &rows_.angle[first] : nullptr});
}

/// Brings a row that was changed between steps up to date, outputs and all.
void CrowdCore::refresh(std::size_t row) {
    const float along = settle(row, rows_.walk(row), clock_.now());
    evaluate(row, {&along, 1});
}

void CrowdCore::roll_back() {
    for (const auto& [row, walk] : undo_) rows_.set_walk(row, walk);
    for (std::size_t row = 0; row < rows_.size(); ++row) refresh(row);
}

}  // namespace wend::detail

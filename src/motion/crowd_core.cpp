#include "motion/crowd_core.hpp"

#include <algorithm>
#include <array>

namespace wend::detail {
namespace {

constexpr std::size_t block_rows = 512;

CrowdOptions resolved(CrowdOptions options) {
    if (options.simd == Simd::best || !is_available(options.simd)) options.simd = best_simd();
    return options;
}

/// The piece that holds `s`. It is nearly always the neighbour of the last one.
std::size_t find_piece(const TrackData& track, double s, std::size_t last, bool backward) {
    const std::size_t guess = backward ? last - 1 : last + 1;
    const bool holds =
        guess < track.starts.size() - 1 && track.starts[guess] <= s && s < track.starts[guess + 1];
    return holds ? guess : track.piece_at(s);
}

/// A time that is safely before the walk leaves `piece`, whatever the rounding.
double exit_time(const TrackData& track, std::size_t piece, const Walk& walk) {
    if (walk.rate == 0) return HUGE_VAL;
    const std::size_t edge = walk.backward() ? piece : std::min(piece + 1, track.starts.size() - 1);
    const double distance = std::abs(track.starts[edge] - walk.progress);
    return walk.since + (distance - 1e-13 * track.length()) / std::abs(walk.rate);
}

}  // namespace

CrowdCore::CrowdCore(const CrowdOptions& options)
    : options_(resolved(options)),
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
    rows_.piece[row] = cached.pieces.data();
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
    for (std::size_t first = 0; first < rows_.size(); first += block_rows) {
        advance_block(first, std::min(block_rows, rows_.size() - first), later->now());
        if (log_.overflowed()) {
            roll_back();
            return log_.overflow_error(later->now() - clock_.now());
        }
    }
    clock_ = *later;
    log_.publish(clock_.now());
    courses_.sweep();  // Only now, as the old events' names pointed into tracks.
    return {};
}

void CrowdCore::advance_block(std::size_t first, std::size_t count, double time) {
    alignas(64) std::array<float, block_rows> along;
    std::array<std::uint32_t, block_rows> due_rows;
    const std::size_t due_count = advance_kernel_({.count = count,
                                                   .since = &rows_.since[first],
                                                   .progress = &rows_.progress[first],
                                                   .rate = &rows_.rate[first],
                                                   .piece_start = &rows_.piece_start[first],
                                                   .due = &rows_.due[first],
                                                   .along = along.data(),
                                                   .due_rows = due_rows.data()},
                                                  time);
    for (const std::uint32_t i : std::span(due_rows).first(due_count))
        along[i] = mend(first + i, time);
    evaluate(first, std::span(along).first(count));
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

/// Puts a row on its piece, notes when it is next due, and returns its `along`.
float CrowdCore::settle(std::size_t row, const Walk& walk, double time) {
    const CachedCourse& cached = *rows_.cold[row].course;
    const Course& course = cached.course;
    const TrackData& track = course.data();
    const double s = course.distance_at(progress_at(course, walk, time));
    const auto last = static_cast<std::size_t>(rows_.piece[row] - cached.pieces.data());
    const std::size_t piece = find_piece(track, s, last, walk.backward());

    double due = 0;  // Always, unless the kernel's straight line gives the same distance.
    if (!course.is_warped() && s == walk.raw_progress(time)) {
        due = std::min(next_event_time(course, walk), exit_time(track, piece, walk)) * (1 - 1e-13);
    }
    // Rounding keeps order, so comparing times as floats can make a row due early but never late.
    rows_.due[row] = static_cast<float>(confine(due, 0, 1e30));
    rows_.piece[row] = &cached.pieces[piece];
    rows_.piece_start[row] = track.starts[piece];
    const float along = track.place_in(piece, s).along;
    return walk.backward() ? -along : along;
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

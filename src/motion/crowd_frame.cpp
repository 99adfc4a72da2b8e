// A frame takes the rows in blocks that fit the first-level cache, in three passes: advance them
// all, mend the few that are due, and evaluate them all without a branch.

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

#include "motion/crowd_core.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t block_rows = 512;

CrowdOptions resolved(CrowdOptions options) {
    if (options.simd == Simd::best || !is_available(options.simd)) options.simd = best_simd();
    return options;
}

/// As rounding keeps order, comparing times as floats can make a row due early but never late.
float just_before(double time) { return static_cast<float>(confine(time * (1 - 1e-13), 0, 1e30)); }

/// A time that is safely before `line` reaches `progress`, whatever the rounding.
float time_before(const Line& line, double progress) {
    if (line.rate == 0) return HUGE_VALF;
    const double ahead = line.backward() ? line.progress - progress : progress - line.progress;
    const double slack = 1e-13 * (std::abs(progress) + std::abs(line.progress));
    return just_before(line.since + (ahead - slack) / std::abs(line.rate));
}

}  // namespace

CrowdCore::CrowdCore(const CrowdOptions& options)
    : options_(resolved(options)),
      due_kernel_(due_kernel(options_.simd)),
      advance_kernel_(advance_kernel(options_.simd)),
      piece_kernel_(piece_kernel(options_.simd)),
      plans_(options.origin) {}

void CrowdCore::advance_rows(double time) {
    std::array<std::uint32_t, block_rows> list;
    alignas(64) std::array<float, block_rows> along;
    std::span<const std::uint32_t> due = list_due(0, time, list);
    for (std::size_t first = 0; first < rows_.size() && !around_.log.overflowed();
         first += block_rows) {
        const std::size_t count = std::min(block_rows, rows_.size() - first);
        advance_kernel_(&rows_.passes_start[first], &rows_.rate[first], count, time, along.data());
        for (const std::uint32_t i : due) {
            const bool is_calm = static_cast<float>(time) < rows_.cold[first + i].calm_until;
            along[i] = is_calm ? hop(first + i, time) : mend(first + i, time);
        }
        due = list_due(first + block_rows, time, list);
        evaluate(first, std::span(along).first(count));
        dress(time);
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
    const Line& line = rows_.walk(row).line;
    const double s = line.at(time);
    const double*& edge = rows_.cold[row].edge;
    const double* const old_edge = edge;
    if (line.backward()) {
        while (s < edge[0]) --edge;
    } else {
        while (s >= edge[1]) ++edge;
    }
    rows_.piece[row] += edge - old_edge;
    rows_.due[row] =
        std::min(rows_.cold[row].calm_until, time_before(line, edge[line.backward() ? 0 : 1]));
    return glide(row, line, time);
}

/// Lets the kernel move a row along its piece, and returns its `along`.
inline float CrowdCore::glide(std::size_t row, const Line& line, double time) {
    const double into = line.progress - *rows_.cold[row].edge;
    // Standing still is gliding for so long that the present makes no difference.
    constexpr double ages = 0x1p120;
    const Glide glide = line.rate != 0 ? Glide{line.since - into / line.rate, line.rate}
                                       : Glide{-ages, std::copysign(into / ages, line.rate)};
    rows_.passes_start[row] = glide.passes_start;
    rows_.rate[row] = glide.rate;
    return glide.along(time);
}

/// Raises a plain row's events, or catches up with its mover, and returns its `along`.
float CrowdCore::mend(std::size_t row, double time) {
    if (!rows_.is_plain(row)) {
        Mover& mover = movers_[rows_.cold[row].mover];
        follow_target(mover, time);
        return settle(row, mover, time);
    }
    Mover mover(*rows_.cold[row].course, rows_.walk(row), rows_.ids[row]);
    if (mover.next_time() <= horizon(time)) {
        journal_.walks.push_back({row, &mover.course(), rows_.walk(row)});
        mover.run_until(time, around_);
    }
    return settle(row, mover, time);
}

/// Copies a mover into its row, notes when that is next due, and returns its `along`.
float CrowdCore::settle(std::size_t row, const Mover& mover, double time) {
    const Course& course = mover.course();
    rows_.set(row, course, mover.walk());
    const auto [track, place] = mover.locate(time);
    CrowdRows::Cold& cold = rows_.cold[row];
    cold.edge = &track->starts[place.piece];
    rows_.piece[row] = &(*course.anchored)[place.piece];

    rows_.make_due(row);  // Every frame, unless the kernel's straight line gives its place.
    const Line& line = mover.line();
    if (mover.is_dressed(time)) {
        to_dress_.push_back(row);
    } else if (course.is_direct() && mover.moves_evenly() &&
               mover.progress_at(time) == line.at(time)) {
        cold.calm_until =
            std::min(just_before(mover.next_time()), time_before(line, mover.phase_end()));
        const bool is_last = place.piece + 1 == track->starts.size();
        rows_.due[row] = std::min(cold.calm_until,
                                  time_before(line, cold.edge[line.backward() || is_last ? 0 : 1]));
        return glide(row, line, time);
    }
    return mover.backward() ? -place.along : place.along;
}

/// Overwrites the kernel's results for the rows that it cannot place.
void CrowdCore::dress(double time) {
    for (const std::size_t row : to_dress_) {
        const Snapshot now =
            with_mover(row, [&](const Mover& mover) { return mover.snapshot(time); });
        const auto narrow = [](double value) {
            return static_cast<float>(confine(value, -1e38, 1e38));
        };
        rows_.x[row] = narrow(now.position.x - options_.origin.x);
        rows_.y[row] = narrow(now.position.y - options_.origin.y);
        rows_.direction_x[row] = narrow(now.direction.x);
        rows_.direction_y[row] = narrow(now.direction.y);
        rows_.angle[row] = narrow(now.angle);
    }
    to_dress_.clear();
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

/// Brings a row that was changed between frames up to date, outputs and all.
void CrowdCore::refresh(std::size_t row) {
    if (!rows_.is_plain(row)) follow_target(movers_[rows_.cold[row].mover], now_);
    const float along =
        with_mover(row, [&](const Mover& mover) { return settle(row, mover, now_); });
    evaluate(row, {&along, 1});
    dress(now_);
}

}  // namespace wend::detail

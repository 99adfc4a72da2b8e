#pragma once

#include "base/aligned_vector.hpp"
#include "motion/course_cache.hpp"
#include "motion/walk.hpp"

namespace wend::detail {

/// A crowd's followers as columns, so that a frame streams through only what it needs.
struct CrowdRows {
    /// What is needed only when a row is due.
    struct alignas(32) Cold {
        CachedCourse* course = nullptr;
        const double* edge = nullptr;  ///< Where its piece starts, in the track's list of those.
        float calm_until = 0;          ///< Until this time it has no event, and stays on the track.
        std::uint32_t stops_behind = 0;
        std::uint32_t laps = 0;
        bool arrived = false;
    };

    // Read every frame.
    AlignedVector<double> since;
    AlignedVector<double> progress;
    AlignedVector<double> rate;
    AlignedVector<double> piece_start;
    AlignedVector<const Piece*> piece;
    /// Until this time the row stays on its piece and has no event.
    AlignedVector<float> due;

    // Written every frame.
    AlignedVector<float> x;
    AlignedVector<float> y;
    AlignedVector<float> direction_x;
    AlignedVector<float> direction_y;
    AlignedVector<float> angle;

    AlignedVector<Cold> cold;
    AlignedVector<FollowerId> ids;

    [[nodiscard]] std::size_t size() const { return ids.size(); }

    void append() {
        for_each_column([](auto& column) { column.emplace_back(); });
    }

    void replace_with_last(std::size_t row) {
        for_each_column([row](auto& column) {
            column[row] = column.back();
            column.pop_back();
        });
    }

    [[nodiscard]] const Course& course(std::size_t row) const { return cold[row].course->course; }

    [[nodiscard]] Walk walk(std::size_t row) const {
        return {since[row],     progress[row],    rate[row], cold[row].stops_behind,
                cold[row].laps, cold[row].arrived};
    }

    void set_walk(std::size_t row, const Walk& walk) {
        since[row] = walk.since;
        progress[row] = walk.progress;
        rate[row] = walk.rate;
        cold[row].stops_behind = walk.stops_behind;
        cold[row].laps = walk.laps;
        cold[row].arrived = walk.arrived;
    }

private:
    template <class Action>
    void for_each_column(const Action& action) {
        [&](auto&... columns) { (action(columns), ...); }(since, progress, rate, piece_start, piece,
                                                          due, x, y, direction_x, direction_y,
                                                          angle, cold, ids);
    }
};

}  // namespace wend::detail

#pragma once

#include <vector>

#include "motion/course_cache.hpp"
#include "motion/walk.hpp"

namespace wend::detail {

/// A crowd's followers as columns, so that a frame streams through only what it needs.
struct CrowdRows {
    /// What is needed only when a row is due.
    struct Cold {
        CachedCourse* course = nullptr;
        std::uint32_t stops_behind = 0;
        std::uint32_t laps = 0;
        bool arrived = false;
    };

    // Read every frame.
    std::vector<double> since;
    std::vector<double> progress;
    std::vector<double> rate;
    std::vector<double> piece_start;
    std::vector<const Piece*> piece;
    /// Until this time the row stays on its piece and has no event.
    std::vector<float> due;

    // Written every frame.
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> direction_x;
    std::vector<float> direction_y;
    std::vector<float> angle;

    std::vector<Cold> cold;
    std::vector<FollowerId> ids;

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
        cold[row] = {cold[row].course, walk.stops_behind, walk.laps, walk.arrived};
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

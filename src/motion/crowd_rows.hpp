#pragma once

#include <limits>

#include "base/aligned_vector.hpp"
#include "motion/plan.hpp"
#include "motion/walk.hpp"

namespace wend::detail {

/// A crowd's followers as columns, so that a frame streams through only what it needs. A plain
/// follower is wholly here. Any other has a Mover, of whose present phase its row is a copy.
struct CrowdRows {
    static constexpr std::uint32_t no_mover = std::numeric_limits<std::uint32_t>::max();

    /// What is needed only when a row is due.
    struct alignas(64) Cold {
        Walk walk;
        const Course* course = nullptr;
        const double* edge = nullptr;  ///< Where its piece starts, in the track's list of those.
        float calm_until = 0;  ///< Until this time nothing happens to it but a change of piece.
        std::uint32_t mover = no_mover;
    };

    // Read every frame.
    AlignedVector<double> passes_start;  ///< With `rate`, its Glide.
    AlignedVector<double> rate;
    AlignedVector<const Piece*> piece;
    /// Until this time the row stays on its piece, and nothing happens to it.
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
    [[nodiscard]] bool is_plain(std::size_t row) const { return cold[row].mover == no_mover; }

    void append() {
        for_each_column([](auto& column) { column.emplace_back(); });
    }

    void replace_with_last(std::size_t row) {
        --cold[row].course->plan->rows;
        for_each_column([row](auto& column) {
            column[row] = column.back();
            column.pop_back();
        });
    }

    [[nodiscard]] const Walk& walk(std::size_t row) const { return cold[row].walk; }

    void set(std::size_t row, const Course& course, const Walk& walk) {
        if (cold[row].course != &course) {
            if (cold[row].course != nullptr) --cold[row].course->plan->rows;
            ++course.plan->rows;
            cold[row].course = &course;
        }
        cold[row].walk = walk;
    }

    void make_due(std::size_t row) { due[row] = cold[row].calm_until = 0; }

private:
    template <class Action>
    void for_each_column(const Action& action) {
        [&](auto&... columns) { (action(columns), ...); }(
            passes_start, rate, piece, due, x, y, direction_x, direction_y, angle, cold, ids);
    }
};

}  // namespace wend::detail

#pragma once

#include <utility>
#include <wend/motion/crowd.hpp>

#include "motion/advance_kernel.hpp"
#include "motion/clock.hpp"
#include "motion/crowd_rows.hpp"
#include "motion/slot_map.hpp"
#include "track/piece_kernel.hpp"

namespace wend::detail {

/// A frame takes the rows in blocks that fit the first-level cache, in three passes: advance them
/// all, mend the few that are due, and evaluate them all without a branch.
class CrowdCore {
public:
    explicit CrowdCore(const CrowdOptions& options);

    Result<FollowerId> add(const Track& track, const FollowerOptions& options);
    void remove(std::size_t row);
    Status advance(const Result<Clock>& later);

    Result<std::size_t> row_of(FollowerId id) const;
    [[nodiscard]] bool contains(FollowerId id) const { return slots_.contains(id); }
    [[nodiscard]] const CrowdOptions& options() const { return options_; }
    [[nodiscard]] const CrowdRows& rows() const { return rows_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }
    [[nodiscard]] std::span<const Event> events() const { return log_.published(); }

private:
    void advance_rows(double time);
    std::span<const std::uint32_t> list_due(std::size_t first, double time,
                                            std::span<std::uint32_t> list) const;
    float hop(std::size_t row, double time);
    float mend(std::size_t row, double time);
    float settle(std::size_t row, const Walk& walk, double time);
    void evaluate(std::size_t first, std::span<const float> along);
    void refresh(std::size_t row);
    void roll_back();

    CrowdOptions options_;
    DueKernel due_kernel_;
    AdvanceKernel advance_kernel_;
    PieceKernel piece_kernel_;
    Clock clock_;
    CourseCache courses_;
    SlotMap slots_;
    CrowdRows rows_;
    EventLog log_;
    /// The rows that this step has changed, as they were before it.
    std::vector<std::pair<std::size_t, Walk>> undo_;
};

}  // namespace wend::detail

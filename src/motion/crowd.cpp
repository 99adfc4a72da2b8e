#include "motion/crowd_core.hpp"
#include "track/piece_batch.hpp"

namespace wend {

using namespace detail;

Crowd::Crowd() : Crowd(CrowdOptions{}) {}
Crowd::Crowd(const CrowdOptions& options) : core_(std::make_unique<CrowdCore>(options)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

Result<FollowerId> Crowd::add(const Track& track, const FollowerOptions& options) {
    return core_->add(track, options);
}

Status Crowd::remove(FollowerId id) {
    const Result<std::size_t> row = row_of(id);
    WEND_TRY(row);
    core_->remove(*row);
    return {};
}

Status Crowd::step(double seconds) { return core_->advance(core_->clock().after(seconds)); }

Status Crowd::advance_to(double time) { return core_->advance(core_->clock().at(time)); }

double Crowd::time() const noexcept { return core_->clock().now(); }

std::span<const Event> Crowd::events() const noexcept { return core_->events(); }

std::size_t Crowd::size() const noexcept { return core_->rows().size(); }

bool Crowd::contains(FollowerId id) const noexcept { return core_->contains(id); }

Result<std::size_t> Crowd::row_of(FollowerId id) const { return core_->row_of(id); }

CrowdArrays Crowd::arrays() const noexcept {
    const CrowdRows& rows = core_->rows();
    return {.ids = rows.ids,
            .x = rows.x,
            .y = rows.y,
            .direction_x = rows.direction_x,
            .direction_y = rows.direction_y,
            .angle = std::span(rows.angle).first(core_->options().angles ? rows.size() : 0)};
}

Result<Snapshot> Crowd::snapshot(FollowerId id) const {
    const Result<std::size_t> row = row_of(id);
    WEND_TRY(row);
    return snapshot_of(core_->rows().course(*row), core_->rows().walk(*row), time());
}

Status Crowd::snapshot_all(std::span<Snapshot> snapshots) const {
    if (snapshots.size() != size()) {
        return Error(ErrorCode::bad_value, "snapshots",
                     "has room for " + std::to_string(snapshots.size()) + ", but the crowd has " +
                         std::to_string(size()));
    }
    const CrowdRows& rows = core_->rows();
    evaluate_in_batches(
        simd(), size(),
        [&](std::size_t row) {
            const Course& course = rows.course(row);
            const double s = course.distance_at(progress_at(course, rows.walk(row), time()));
            return TrackPlace{&course.data(), course.data().place_of(s)};
        },
        [&](std::size_t row, PiecePlace place, const PieceValue& value) {
            snapshots[row] = snapshot_of(rows.course(row), rows.walk(row), time(), place, value);
        });
    return {};
}

Simd Crowd::simd() const noexcept { return core_->options().simd; }

}  // namespace wend

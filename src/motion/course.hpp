#pragma once

#include <cstdint>
#include <vector>
#include <wend/motion/follower_options.hpp>

#include "track/track_data.hpp"

namespace wend::detail {

/// A marker, placed by progress.
struct Stop {
    double progress;
    std::uint32_t marker;
};

/// What followers that go the same way over one track share.
///
/// A follower's *progress* grows evenly with time from `start` to `end`. Usually it is the distance
/// along the track; on a warped course the distance is a function of it.
struct Course {
    Course(Track on, const FollowerOptions& options);

    Track track;
    Wrap wrap;
    Measure by;
    double start = 0;
    double end = 0;
    std::vector<Stop> stops;  ///< In order of progress.

    [[nodiscard]] const TrackData& data() const { return TrackData::of(track); }
    [[nodiscard]] bool is_warped() const { return by == Measure::t && end > 0; }

    [[nodiscard]] double distance_at(double progress) const;
    /// The derivative of `distance_at`.
    [[nodiscard]] double pace_at(double progress) const;
    [[nodiscard]] double progress_at(double s) const;
};

}  // namespace wend::detail

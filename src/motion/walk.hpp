#pragma once

#include <cmath>
#include <wend/motion/snapshot.hpp>

#include "motion/course.hpp"
#include "motion/event_log.hpp"

namespace wend::detail {

/// A follower's motion in closed form. It changes only at events, at times that it computes itself,
/// and never because a frame ended: that is why the frame rate cannot matter.
struct Walk {
    double since = 0;     ///< A time,
    double progress = 0;  ///< the progress then,
    double rate = 0;      ///< and its change a second. The sign, also of zero, is the way it faces.
    std::uint32_t stops_behind = 0;  ///< How many stops lie on the side of the course's start.
    std::uint32_t laps = 0;
    bool arrived = false;

    [[nodiscard]] bool backward() const { return std::signbit(rate); }

    /// May be off the course by a rounding error.
    [[nodiscard]] double raw_progress(double time) const {
        return progress + rate * (time - since);
    }
};

/// Checks the options, and gives the walk of a follower that sets off at `time`.
Result<Walk> start_walk(const Course& course, const FollowerOptions& options, double time);

/// The stop that comes next, or null if the end does.
inline const Stop* next_stop(const Course& course, const Walk& walk) {
    if (walk.backward())
        return walk.stops_behind > 0 ? &course.stops[walk.stops_behind - 1] : nullptr;
    return walk.stops_behind < course.stops.size() ? &course.stops[walk.stops_behind] : nullptr;
}

inline double next_event_progress(const Course& course, const Walk& walk) {
    if (const Stop* stop = next_stop(course, walk)) return stop->progress;
    return walk.backward() ? course.start : course.end;
}

/// Infinite if there will be none.
inline double next_event_time(const Course& course, const Walk& walk) {
    if (walk.rate == 0) return HUGE_VAL;
    const double wait = (next_event_progress(course, walk) - walk.progress) / walk.rate;
    return wait > 0 ? walk.since + wait : walk.since;
}

/// Raises every event up to `time`, unless the log overflows first.
void run_until(const Course& course, Walk& walk, double time, FollowerId id, EventLog& log);

inline double progress_at(const Course& course, const Walk& walk, double time) {
    return confine(walk.raw_progress(time), course.start, course.end);
}

/// `value` is what evaluating the track gave at `place`.
Snapshot snapshot_of(const Course& course, const Walk& walk, double time, PiecePlace place,
                     const PieceValue& value);
Snapshot snapshot_of(const Course& course, const Walk& walk, double time);

}  // namespace wend::detail

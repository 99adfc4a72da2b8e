#include "motion/walk.hpp"

#include <algorithm>

#include "motion/clock.hpp"

namespace wend::detail {
namespace {

/// Counts the stops before `progress`, and with `inclusive` those on it.
std::uint32_t stops_before(const Course& course, double progress, bool inclusive) {
    const auto first_after = std::ranges::partition_point(course.stops, [&](const Stop& stop) {
        return inclusive ? stop.progress <= progress : stop.progress < progress;
    });
    return static_cast<std::uint32_t>(first_after - course.stops.begin());
}

Event pass_end(const Course& course, Walk& walk, double time) {
    const bool backward = walk.backward();
    const double end = backward ? course.start : course.end;
    // `time` is rounded. Carrying over the distance that this makes keeps laps from drifting.
    const double overrun = walk.raw_progress(time) - end;
    walk.since = time;
    switch (course.wrap) {
        case Wrap::loop:
            walk.progress = (backward ? course.end : course.start) + overrun;
            walk.stops_behind = backward ? static_cast<std::uint32_t>(course.stops.size()) : 0;
            return {.kind = EventKind::lap, .index = ++walk.laps};
        case Wrap::pingpong:
            walk.progress = end - overrun;
            walk.rate = -walk.rate;
            walk.stops_behind = stops_before(course, end, backward);
            return {.kind = EventKind::turn, .index = ++walk.laps};
        case Wrap::once: break;
    }
    walk.progress = end;
    walk.rate *= 0;
    walk.arrived = true;
    return {.kind = EventKind::arrive};
}

}  // namespace

Result<Walk> start_walk(const Course& course, const FollowerOptions& options, double time) {
    WEND_TRY(check_number(options.speed, "speed"));
    WEND_TRY(check_number(options.s, "s"));
    const double length = course.track.length();
    if (options.wrap != Wrap::once && length == 0) {
        return Error(ErrorCode::bad_value, "wrap", "cannot repeat a path of no length");
    }

    const bool backward = options.speed < 0;
    double s = options.s;
    if (options.wrap == Wrap::loop) {
        s = wrapped(s, length);
        if (backward && s == 0) s = length;
    } else if (s < 0 || s > length + course.track.tolerance()) {
        return Error(ErrorCode::bad_value, "s",
                     to_text(s) + " is off the path, which runs from 0 to " + to_text(length));
    }
    const double progress = course.progress_at(confine(s, 0, length));
    return Walk{.since = time,
                .progress = progress,
                .rate = options.speed + 0,
                .stops_behind = stops_before(course, progress, backward)};
}

void run_until(const Course& course, Walk& walk, double time, FollowerId id, EventLog& log) {
    for (double due = next_event_time(course, walk); due <= horizon(time) && !log.overflowed();
         due = next_event_time(course, walk)) {
        Event event;
        if (const Stop* stop = next_stop(course, walk)) {
            walk.stops_behind = walk.backward() ? walk.stops_behind - 1 : walk.stops_behind + 1;
            event = {.index = stop->marker, .of = course.track.markers()[stop->marker].name};
        } else {
            event = pass_end(course, walk, due);
        }
        event.time = due;
        event.follower = id;
        log.add(event);
    }
}

Snapshot snapshot_of(const Course& course, const Walk& walk, double time, PiecePlace place,
                     const PieceValue& value) {
    const double progress = progress_at(course, walk, time);
    const Vec2 direction = walk.backward() ? -value.tangent() : value.tangent();
    const State at_rest = walk.arrived ? State::arrived : State::idle;
    return {.position = course.data().position(place, value),
            .velocity = direction * (std::abs(walk.rate) * course.pace_at(progress)) + Vec2{},
            .direction = direction,
            .angle = direction.angle(),
            .s = course.distance_at(progress),
            .laps = walk.laps,
            .state = walk.rate != 0 ? State::walk : at_rest};
}

Snapshot snapshot_of(const Course& course, const Walk& walk, double time) {
    const double s = course.distance_at(progress_at(course, walk, time));
    const PiecePlace place = course.data().place_of(s);
    return snapshot_of(course, walk, time, place, course.data().value_at(place));
}

}  // namespace wend::detail

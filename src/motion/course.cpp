#include "motion/course.hpp"

#include <algorithm>

namespace wend::detail {

Course::Course(Track on, const FollowerOptions& options)
    : track(std::move(on)), wrap(options.wrap), by(options.by), end(track.length()) {
    for (const Marker& marker : track.markers()) {
        stops.push_back({progress_at(marker.s), static_cast<std::uint32_t>(stops.size())});
    }
}

double Course::distance_at(double progress) const {
    return is_warped() ? track.distance_at(track.path().locate(progress / end)) : progress;
}

double Course::pace_at(double progress) const {
    if (!is_warped()) return 1;
    const Location where = track.path().locate(progress / end);
    const auto segments = static_cast<double>(track.path().segment_count());
    return Hodograph(track.path(), where.segment).speed(where.t) * segments / end;
}

double Course::progress_at(double s) const {
    if (!is_warped() || s <= 0 || s >= end) return s;
    const Location where = track.location_at(s);
    const auto segments = static_cast<double>(track.path().segment_count());
    return end * ((static_cast<double>(where.segment) + where.t) / segments);
}

}  // namespace wend::detail

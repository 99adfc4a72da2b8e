#pragma once

#include <string_view>

#include "motion/course.hpp"

namespace wend::detail {

/// Whether anything in the profile limits speed, so that courses need gates.
bool limits_speed(const Profile& profile);

/// Whether a follower that crosses `stop` in that direction of progress raises its marker.
inline bool counts(const Course& course, const Stop& stop, bool backward) {
    const Crossing wanted = course.track.markers()[stop.marker].crossing;
    return wanted == Crossing::either ||
           (wanted == Crossing::backward) == (backward != stop.recoiling);
}

/// Fills `course.gates` with each place's own limit. `road` picks the zones.
void lay_gates(Course& course, const Profile& profile, std::string_view road);

/// Lowers the gates so that a follower can brake from each to the next, and to the squared speed
/// `exit` at the end. Returns whether the first gate on its way was lowered.
bool brake_for(Course& course, bool backward, double exit, double braking);

/// The squared speed at which the course may be entered.
inline double entry_limit(const Course& course, bool backward) {
    return backward ? course.gates.back().pass[1] : course.gates.front().pass[0];
}

}  // namespace wend::detail

#pragma once

#include <optional>

#include "motion/clock.hpp"
#include "motion/orbit/rail.hpp"

namespace wend::detail {

/// An arm that turns about a point, and may grow or shrink at an even rate.
struct Swing {
    Vec2 arm{1, 0};  ///< Its direction at the start.
    double radius = 0;
    double side = 1;  ///< The sign of the turn.
    double reel = 0;
    // One of these two is 0.
    double turn_rate = 0;
    double tip_speed = 0;  ///< Across the arm.

    [[nodiscard]] double radius_at(double elapsed) const { return radius + reel * elapsed; }
    /// Not signed.
    [[nodiscard]] double rate_at(double elapsed) const {
        return turn_rate + tip_speed / radius_at(elapsed);
    }
    [[nodiscard]] double turned(double elapsed) const;
    /// On a circle, the first time from the start at which the arm points along `direction` less
    /// `lead` radians of its turn. It may be a hair less than 0.
    [[nodiscard]] double time_to(Vec2 direction, double lead) const;
};

/// A stretch of motion in closed form: a point that goes straight or along a rail, and perhaps a
/// swing about it. Its own time, `elapsed`, starts at 0, so it is as exact late as early.
struct FlightLeg {
    double start = 0;
    double duration = never;  ///< Unless something cuts it short.
    Vec2 heading{1, 0};       ///< For when it has no speed.

    Vec2 origin{};
    Vec2 velocity{};
    std::optional<Rail> rail{};  ///< In place of those two.
    double rail_time = 0;        ///< At the start.
    std::optional<Swing> swing{};

    /// It starts beside a wall and is known to be on the right side, however near.
    bool starts_clear = false;

    [[nodiscard]] bool is_line() const { return !rail && !swing; }
    [[nodiscard]] bool is_circle() const { return !rail && swing && swing->reel == 0; }

    [[nodiscard]] MovingPoint pivot(double elapsed) const;
    [[nodiscard]] MovingPoint at(double elapsed) const;
    [[nodiscard]] Vec2 direction(const MovingPoint& point) const {
        return point.velocity == Vec2{} ? heading : point.velocity.normalized();
    }
    [[nodiscard]] double pivot_speed() const;
    /// The most that it moves at, up to `elapsed`.
    [[nodiscard]] double top_speed(double elapsed) const;
};

}  // namespace wend::detail

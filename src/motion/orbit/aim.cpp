// When to let go, so as to head for a point.

#include <wend/geometry/math.hpp>

#include "geometry/polynomial.hpp"
#include "motion/orbit/pilot.hpp"

namespace wend::detail {
namespace {

constexpr double turns_to_look_ahead = 8;

/// The heading is a tangent, so the arm is short of the target by the angle whose cosine is the
/// radius over the distance.
std::optional<double> aim_on_circle(const FlightLeg& leg, double from, Vec2 target) {
    Swing swing = *leg.swing;
    const Vec2 to_target = target - leg.origin;
    const double distance = to_target.length();
    if (!(distance >= swing.radius) || swing.rate_at(0) == 0) return std::nullopt;
    const double flight = std::sqrt((distance - swing.radius) * (distance + swing.radius));
    swing.arm = swing.arm.rotated(swing.side * swing.turned(from));
    return from + std::max(0.0, swing.time_to(to_target, math::atan2(flight, swing.radius)));
}

std::optional<double> aim_by_steps(const FlightLeg& leg, double from, Vec2 target) {
    // The cosine and sine of the angle from the heading to the target.
    const auto bearing = [&](double elapsed) {
        const MovingPoint ball = leg.at(elapsed);
        const Vec2 heading = leg.direction(ball);
        const Vec2 toward = (target - ball.position).normalized();
        return Vec2{dot(heading, toward), cross(heading, toward)};
    };
    const auto is_aimed = [&](double elapsed, double allowed) {
        return bearing(elapsed).x > 0 && std::abs(bearing(elapsed).y) < allowed;
    };
    if (is_aimed(from, 1e-12)) return from;

    const Swing& swing = *leg.swing;
    const double last_turn = swing.turned(from) + turns_to_look_ahead * math::tau;
    const double longest_stride = leg.rail ? 0.02 : never;
    double time = from;
    for (int step = 0; step < 100'000 && time < leg.duration && swing.turned(time) < last_turn;
         ++step) {
        const double stride = std::min(math::tau / 128 / swing.rate_at(time), longest_stride);
        const double next = std::min(time + stride, leg.duration);
        if (next == never) break;
        const bool was_positive = bearing(time).y > 0;
        const auto has_passed = [&](double elapsed) {
            return (bearing(elapsed).y > 0) != was_positive;
        };
        if (has_passed(next)) {
            // The sine also changes sign facing away, and when the anchor turns a corner.
            const double found = bisect(time, next, has_passed);
            if (is_aimed(found, 1e-4)) return found;
        }
        time = next;
    }
    return std::nullopt;
}

std::optional<double> aim(const FlightLeg& leg, double from, Vec2 target) {
    const auto elapsed =
        leg.is_circle() ? aim_on_circle(leg, from, target) : aim_by_steps(leg, from, target);
    return elapsed ? std::optional(leg.start + *elapsed) : std::nullopt;
}

}  // namespace

std::optional<double> Pilot::release_time(double time, Vec2 target) const {
    if (!leg_.swing || !check_point(target, "")) return std::nullopt;
    std::optional<double> found = aim(leg_, elapsed(time), target);
    if (!found && leg_.duration < never) found = aim(orbit_after(leg_.duration, 0), 0, target);
    return found ? std::optional(std::max(*found, time)) : std::nullopt;
}

}  // namespace wend::detail

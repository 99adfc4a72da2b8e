#include "motion/orbit/flight_leg.hpp"

#include <algorithm>
#include <wend/geometry/math.hpp>

#include "geometry/vector_math.hpp"

namespace wend::detail {

double Swing::turned(double elapsed) const {
    // At an even speed the rate falls with the radius, and sums to a logarithm. Dividing it by the
    // growth as it was rounded keeps it exact for a slow reel.
    const double ratio = 1 + reel * elapsed / radius;
    const double easing = tip_speed == 0 || ratio == 1 ? 1 : math::log(ratio) / (ratio - 1);
    return rate_at(0) * elapsed * easing;
}

double Swing::time_to(Vec2 direction, double lead) const {
    constexpr double hair = 1e-12;
    const double angle = side * math::atan2(cross(arm, direction), dot(arm, direction)) - lead;
    const double turn = angle - math::tau * std::floor((angle + hair) / math::tau);
    return turn / rate_at(0);
}

MovingPoint FlightLeg::pivot(double elapsed) const {
    return rail ? rail->at(rail_time + elapsed)
                : MovingPoint{origin + velocity * elapsed, velocity};
}

MovingPoint FlightLeg::at(double elapsed) const {
    elapsed = std::min(elapsed, duration);
    const MovingPoint center = pivot(elapsed);
    if (!swing) return center;
    const Vec2 arm = swing->arm.rotated(swing->side * swing->turned(elapsed));
    const double radius = swing->radius_at(elapsed);
    const double across = swing->side * (swing->tip_speed + swing->turn_rate * radius);
    return {center.position + arm * radius,
            center.velocity + arm * swing->reel + arm.perpendicular() * across};
}

double FlightLeg::pivot_speed() const {
    return rail ? rail->top_speed(rail_time) : velocity.length();
}

double FlightLeg::top_speed(double elapsed) const {
    if (!swing) return pivot_speed();
    const double widest = swing->reel > 0 ? swing->radius_at(elapsed) : swing->radius;
    return pivot_speed() + math::hypot(swing->reel, swing->tip_speed + swing->turn_rate * widest);
}

}  // namespace wend::detail

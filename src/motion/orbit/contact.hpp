#pragma once

#include <compare>

#include "motion/orbit/arena_data.hpp"
#include "motion/orbit/flight_leg.hpp"
#include "motion/timeline.hpp"

namespace wend::detail {

/// A time in a leg, with what happened then. Hits are dealt with in this order.
struct HitOrder {
    double elapsed = 0;
    bool is_firm = false;  ///< It does more than report.
    std::uint64_t rank = 0;

    friend auto operator<=>(const HitOrder&, const HitOrder&) = default;
};

struct Contact {
    HitOrder order;
    Solid solid;
    Vec2 point;
    Vec2 normal;
};

/// A ball that moves along a leg, between two of its times.
struct Passage {
    const FlightLeg& leg;
    double radius;
    double tolerance;
    double from;
    double to;
    /// Reports up to this one are not made again. The same passage always gives the same times.
    HitOrder reported;
};

/// How near rounding may bring a point to the wrong side of something.
double rounding_near(Vec2 point, double tolerance);

/// The first time that the ball touches the solid from outside. If the solid is `firm`, so does a
/// ball that overlaps it at the start and is going deeper.
std::optional<Contact> first_contact(const Passage& passage, const Solid& solid, bool is_firm,
                                     Effort& effort);

Vec2 nearest_on_line(const Solid& line, Vec2 point);

}  // namespace wend::detail

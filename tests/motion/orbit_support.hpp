#pragma once

#include <cmath>
#include <limits>
#include <utility>

#include "support/story.hpp"

namespace wend::test::orbits {

using Order = OrbiterCommand;
using math::pi;

inline constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

inline Vec2 polar(double radius, double angle) {
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

/// One anchor, "a", at the origin.
inline ArenaLayout lone_anchor(double radius = 0) {
    return {.anchors = {{.name = "a", .radius = radius}}};
}

inline Orbiter flyer(ArenaLayout layout, const OrbiterOptions& options,
                     const std::vector<Order>& orders = {}) {
    Orbiter orbiter = must(launch(must(bake_arena(std::move(layout))), options));
    for (const Order& order : orders) must(orbiter.send(order));
    return orbiter;
}

/// Events that outlive their steps. Their names are in the story.
struct Flight {
    Story story;
    std::vector<OrbiterEvent> events;

    void record(const Orbiter& orbiter) {
        for (OrbiterEvent event : orbiter.events()) {
            const std::string of(std::exchange(event.of, {}));
            story.push_back({event.time, name_of(event.kind) + (of.empty() ? "" : ' ' + of)});
            events.push_back(event);
        }
    }
};

inline Flight fly(Orbiter& orbiter, const std::vector<double>& times) {
    Flight flight;
    for (const double time : times) {
        must(orbiter.advance_to(time));
        flight.record(orbiter);
    }
    return flight;
}

inline Flight fly(Orbiter& orbiter, double time) { return fly(orbiter, std::vector{time}); }

/// What a copy comes to.
inline OrbiterSnapshot later(Orbiter orbiter, double time) {
    must(orbiter.advance_to(time));
    return orbiter.snapshot();
}

}  // namespace wend::test::orbits

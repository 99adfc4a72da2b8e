#pragma once

#include <optional>
#include <vector>
#include <wend/scene/world.hpp>

#include "formats/svg_canvas.hpp"

namespace wend::detail {

/// Where one follower went. Moving straight between the points shows it well enough.
struct Trail {
    std::size_t path;               ///< The one it started on.
    std::vector<TimedPoint> moves;  ///< From its spawning to its death.
};

struct Flight {
    Path trail;
    std::vector<TimedPoint> moves;
    std::vector<OrbiterEvent> events;  ///< Without their names.
};

struct Recording {
    double seconds = 0;
    std::size_t events = 0;
    std::size_t followers = 0;  ///< All of them. Only the first few hundred have trails.
    std::vector<Trail> trails;
    std::vector<Flight> flights;  ///< Of the first few hundred orbiters.
};

/// Plays the scene. With no `seconds`, until every follower has come to its end and every orbiter
/// has stopped or had its last input, up to a minute.
Result<Recording> record(Scene scene, std::optional<double> seconds);

}  // namespace wend::detail

#pragma once

#include <span>

#include "motion/orbit/flight_leg.hpp"

namespace wend::detail {

/// The way flown between two times. Each leg lasts until the next starts.
Result<Path> trace_legs(std::span<const FlightLeg> legs, double from, double to, double tolerance);

}  // namespace wend::detail

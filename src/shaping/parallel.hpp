#pragma once

#include <cstddef>
#include <vector>

#include "shaping/raw_offset.hpp"

namespace wend::detail {

/// Part of one span, and the segments of the finished path that follow it.
struct Leg {
    std::size_t span;
    double from;  ///< Shares of the span.
    double to;
    std::size_t first_knot;
    std::size_t last_knot;  ///< The first again, if the leg is too short for a segment.
};

/// A finished offset, and where its parts came from.
struct Parallel {
    Path path;
    std::vector<Leg> legs;
};

Result<Parallel> trace(const RawOffset& raw);

}  // namespace wend::detail

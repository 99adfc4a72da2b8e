#pragma once

#include "support/testing.hpp"

namespace wend::test {

/// Smooth, awkward, slightly kinked or a polyline, and open or closed.
inline Path any_path(Random& random, std::size_t size) {
    const std::size_t kind = random.below(4);
    Path path = kind == 0 ? awkward_path(random, size) : smooth_path(random, size);
    for (Knot& knot : path.knots) {
        if (kind == 1) knot = {.at = random.point(0, 500)};
        if (kind == 2) {
            knot.out = knot.out.rotated(random.between(-1, 1) * math::exp(random.between(-16, -1)));
        }
    }
    path.closed = random.chance(0.5);
    return path;
}

/// To either side, from a tenth of a unit to 150.
inline double any_offset(Random& random) {
    const double size = math::exp(random.between(-2.3, 5));
    return random.chance(0.5) ? size : -size;
}

}  // namespace wend::test

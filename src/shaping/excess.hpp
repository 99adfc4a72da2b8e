#pragma once

// Where a track is too steep or too tightly bent. These work on the source curve, not on samples.

#include <vector>
#include <wend/track/track.hpp>

namespace wend::detail {

/// A stretch all through which a measure is past its limit. It runs on through knots, and over the
/// seam of a closed track, where `stretch.to` is then less than `stretch.from`.
struct Excess {
    Stretch stretch;
    Location worst;  ///< The first of the places where the measure is greatest.
    double amount;   ///< The measure there.
};

/// Of the angle from level, in radians.
std::vector<Excess> find_slopes(const Track& track, double max_slope);
/// Of the size of the curvature, which is capped at 1 / tolerance.
std::vector<Excess> find_bends(const Track& track, double max_curvature);

/// Where the track turns back inside a segment, around a radius of less than its tolerance.
std::vector<Location> find_cusps(const Track& track);

}  // namespace wend::detail

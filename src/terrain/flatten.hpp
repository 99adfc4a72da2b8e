#pragma once

#include <span>
#include <vector>

#include "geometry/hodograph.hpp"
#include "terrain/ground_data.hpp"

namespace wend::detail {

/// Cuts cubics into chords that all stray about equally far from the curve, which takes the fewest.
class Flattener {
public:
    /// Finds chords within `flatness` of the curve, with a cut at each cusp. Fails if that would
    /// bring a count that stands at `so_far` past the limit of vertices.
    Status cut(const Hodograph& curve, double flatness, std::size_t so_far = 0);
    /// The `t` at which each of those chords starts.
    [[nodiscard]] std::span<const double> cuts() const { return cuts_; }

private:
    Status cut_smooth(const Hodograph& curve, double from, double to, double flatness,
                      std::size_t so_far);
    /// Fills `demand_` for `trial_`, and returns the farthest that a chord strays.
    double measure(const Hodograph& curve);
    void respace(std::size_t chords);
    void halve_until_flat(const Hodograph& curve, double from, double to, double flatness);

    std::vector<double> cuts_;
    std::vector<double> trial_;
    std::vector<double> demand_;  ///< Summed from the start up to each of `trial_`.
    std::vector<double> spare_;
};

/// For GroundSurface::vertices, with a flatness for each segment. Every knot is a vertex. The track
/// must have some length.
Result<std::vector<SurfaceVertex>> flatten(const Track& track, std::span<const double> flatness,
                                           std::size_t so_far);

/// The same with exactly `count` vertices, not counting the repeat that ends a closed track.
Result<std::vector<SurfaceVertex>> flatten_to_count(const Track& track, std::size_t count);

}  // namespace wend::detail

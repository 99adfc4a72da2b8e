#pragma once

#include <span>
#include <vector>

#include "geometry/hodograph.hpp"
#include "terrain/ground_data.hpp"

namespace wend::detail {

/// The farthest that the curve between two parameters is from its chord, or a little more.
double chord_error(const Hodograph& curve, double from, double to);

/// The ends of the stretches between cusps. The last is 1.
Roots<4> smooth_stretch_ends(const Hodograph& curve);

Status check_vertex_count(double count);

/// A vertex at each place, the first of which is the start, and one at the end.
std::vector<SurfaceVertex> vertices_at(const Track& track, std::span<const Location> places);

/// Cuts cubics into chords that all stray about equally far from the curve, which takes the fewest.
class Flattener {
public:
    /// Finds chords within `flatness` of the curve, with a cut at each cusp. Fails if they
    /// would be past the limit of vertices.
    Status cut(const Hodograph& curve, double flatness);
    /// The `t` at which each of those chords starts.
    [[nodiscard]] std::span<const double> cuts() const { return cuts_; }
    /// About how many chords `cut` would find, at a cost that does not grow with them.
    double estimate(const Hodograph& curve, double flatness);

private:
    Status cut_smooth(const Hodograph& curve, double from, double to, double flatness);
    /// Measures a few even steps, as a first trial.
    void survey(const Hodograph& curve, double from, double to);
    [[nodiscard]] double chords_called_for(double flatness) const;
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
/// must have some length. `so_far` other vertices count toward the limit.
Result<std::vector<SurfaceVertex>> flatten(const Track& track, std::span<const double> flatness,
                                           std::size_t so_far);

/// The same with exactly `count` vertices, not counting the repeat that ends a closed track.
Result<std::vector<SurfaceVertex>> flatten_to_count(const Track& track, std::size_t count);

}  // namespace wend::detail

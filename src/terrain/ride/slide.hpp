#pragma once

#include "geometry/hodograph.hpp"
#include "terrain/ride/ride_map.hpp"

namespace wend::detail {

/// No stride of a rider, on the ground or in the air, is longer.
inline constexpr double longest_stride = 1.0 / 120;

struct Forces {
    Vec2 gravity;
    double friction = 0;
    double drag = 0;
    double push = 0;

    /// A stride in which drag takes no more than a twentieth of the speed.
    [[nodiscard]] double stride_at(double speed) const;
};

/// A place on a rideway.
struct RideSpot {
    Vec2 position;
    Vec2 tangent;
    Vec2 normal;
    double hollowness;  ///< Curvature, positive where it bends toward the air.
};

struct SlideState {
    double s = 0;
    double speed = 0;  ///< Signed.
};

/// A planned stride on the ground, and why it ends.
struct SlideStride {
    enum class End : std::uint8_t {
        time,
        knot,
        halt,
        lift,     ///< The ground stops bearing it.
        hairpin,  ///< It is a bend too tight to follow, which counts as a corner.
    };

    double seconds = 0;
    SlideState end;
    End why = End::time;
};

/// Motion along one segment of a rideway, one way.
class Slide {
public:
    Slide(const Rideway& rideway, std::size_t segment, double way, const Forces& forces);

    /// Past its ends the segment goes straight on.
    [[nodiscard]] RideSpot spot(double s) const;
    /// How hard the ground bears it, as an acceleration. Less than 0, it would have to pull.
    [[nodiscard]] double support(const RideSpot& spot, double speed) const;
    [[nodiscard]] bool lets_go(const RideSpot& spot, double speed) const;
    /// Straight and upright, so that to slide down it is to fall.
    [[nodiscard]] bool is_wall(const RideSpot& spot) const;
    /// Whether it can stand there, if only for an instant.
    [[nodiscard]] bool bears(const RideSpot& spot) const {
        return !lets_go(spot, 0) && !is_wall(spot);
    }
    [[nodiscard]] double acceleration(const RideSpot& spot, double speed) const;

    /// For no more than a stride.
    [[nodiscard]] SlideState after(SlideState from, double seconds) const;
    /// With `clings` it does not look for where the ground lets go.
    [[nodiscard]] SlideStride plan(SlideState from, bool clings) const;

private:
    /// Cuts a stride short where the speed runs out or the segment ends.
    [[nodiscard]] SlideStride bounded(SlideState from, double seconds) const;

    const Rideway& rideway_;
    std::size_t segment_;
    double way_;
    const Forces& forces_;
    Hodograph curve_;
    double low_;
    double high_;
};

}  // namespace wend::detail

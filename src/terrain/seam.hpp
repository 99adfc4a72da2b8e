#pragma once

// What the kinds of piece in a stream have in common.

#include <cmath>
#include <wend/geometry/path.hpp>

namespace wend::detail {

/// Multiples of a power of two just under a 32nd of the tolerance. Sums of them are exact out to
/// limits::max_coordinate_in_tolerances.
class ExactGrid {
public:
    explicit ExactGrid(double tolerance) {
        int exponent = 0;
        std::frexp(tolerance, &exponent);
        step_ = std::ldexp(1.0, exponent - 6);
    }

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] double snap(double x) const { return std::floor(x / step_ + 0.5) * step_; }
    [[nodiscard]] Vec2 snap(Vec2 point) const { return {snap(point.x), snap(point.y)}; }

private:
    double step_ = 0;
};

/// Which way the ground goes at a point, and how it bends there.
struct Bearing {
    Vec2 direction{1, 0};  ///< Of length 1.
    double curvature = 0;

    friend bool operator==(const Bearing&, const Bearing&) = default;
};

/// What a seam asks of the end of a piece.
struct SeamEnd {
    enum class Need {
        open,      ///< Nothing joins it.
        as_drawn,  ///< The other side suits it already.
        bearing,
    };

    Need need = Need::open;
    Bearing bearing{};
};

/// A piece, or part of one. A whole piece starts at (0, 0) and ends on the grid.
struct PieceShape {
    Path path;
    double length = 0;

    /// Once shifted, `next` must start where this ends.
    void append(const PieceShape& next, Vec2 shift = {});
};

/// Of a path with no cusp.
double smooth_path_length(const Path& path);

/// No piece is narrower than this many tolerances, nor is any hill.
inline constexpr double narrowest_piece = 100;

}  // namespace wend::detail

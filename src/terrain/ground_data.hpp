#pragma once

#include <wend/terrain/ground.hpp>

namespace wend::detail {

/// A point of a curve at which its mesh and its collider have a vertex.
struct SurfaceVertex {
    Vec2 at;
    double s;
    /// Unit tangents, which differ at a corner.
    Vec2 arriving;
    Vec2 leaving;
    std::size_t segment = 0;  ///< Of the path. At a knot, the one that starts there, if any does.
};

/// A curve with ground on one side and open air on the other.
struct GroundSurface {
    Track track;
    /// 1 if the air is toward the tangent's perpendicular(), and otherwise -1.
    double air_side;
    /// From the start to the end. On a closed track the last repeats the first, but for its `s`.
    std::vector<SurfaceVertex> vertices;

    [[nodiscard]] Vec2 normal(Vec2 tangent) const {
        return tangent.perpendicular() * air_side + Vec2{};
    }
};

struct GroundData {
    static const GroundData& of(const Ground& ground) { return *ground.data_; }
    static Ground wrap(GroundData&& data) {
        return Ground(std::make_shared<const GroundData>(std::move(data)));
    }

    GroundOptions options;
    std::vector<GroundSurface> surfaces;  ///< The path, and then each cave.

    [[nodiscard]] double flatness() const {
        return options.flatness.value_or(25 * options.tolerance);
    }
    /// Places that are no farther apart than this differ only by rounding.
    [[nodiscard]] double hair() const { return options.tolerance / 100; }
    [[nodiscard]] Vec2 up() const { return {0, options.y_axis == YAxis::up ? 1.0 : -1.0}; }
    /// As GroundPoint::slope.
    [[nodiscard]] double slope(Vec2 normal) const {
        return Vec2{normal.y * up().y, -normal.x}.angle();
    }
};

}  // namespace wend::detail

#pragma once

#include <optional>
#include <span>
#include <vector>
#include <wend/geometry/path.hpp>

namespace wend::detail {

/// A place beside a stroke where a knot may go.
struct StrokeStation {
    double along = 0;
    Vec2 at{};
    std::optional<Vec2> direction{};  ///< Of length 1. With none, each side may choose its own.
};

/// A polyline that a curve must follow to within an error. Anything smaller is taken for jitter.
class Stroke {
public:
    /// There must be a point.
    Stroke(std::vector<Vec2> points, double error);

    [[nodiscard]] std::span<const Vec2> points() const { return points_; }
    [[nodiscard]] double error() const { return error_; }

    /// How far along a point is. Jitter adds little to this, even where the pen dwelt.
    [[nodiscard]] double along(std::size_t index) const { return alongs_[index]; }
    [[nodiscard]] double length() const { return alongs_.back(); }
    /// The first point that is past a place, or the number of points.
    [[nodiscard]] std::size_t index_after(double along) const;
    [[nodiscard]] Vec2 point_at(double along) const;

    /// Where the stroke is and which way it goes once its jitter is averaged out, judged only by
    /// the part between `low` and `high`. It is within 0.7 errors of `point_at(along)`.
    [[nodiscard]] StrokeStation station_at(double along, double low, double high) const;

    /// The points, in order, at which it turns by more than `angle` within a few errors. Only those
    /// for which `eligible` is set count; never the ends.
    [[nodiscard]] std::vector<std::size_t> corners(double angle,
                                                   const std::vector<bool>& eligible) const;

private:
    /// The first points before and after one that are some way from it.
    struct Arms {
        std::size_t back;
        std::size_t forth;
    };

    [[nodiscard]] Arms arms_of(std::size_t index, double reach) const;
    [[nodiscard]] double turn_at(std::size_t index, double reach) const;

    std::vector<Vec2> points_;
    double error_;
    std::vector<double> alongs_;
    /// Both ends, and each point that is more than two errors from the last one listed.
    std::vector<std::size_t> strides_;
};

/// A cubic by its handles, each relative to its own end.
struct SpanHandles {
    Vec2 out{};
    Vec2 in{};
};

/// One cubic or line from station to station, such that no point of it or of the stroke between
/// them is farther than the error from the other. Empty if none was found.
std::optional<SpanHandles> fit_span(const Stroke& stroke, const StrokeStation& from,
                                    const StrokeStation& to);

}  // namespace wend::detail

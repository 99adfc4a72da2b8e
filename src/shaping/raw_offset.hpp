#pragma once

#include <cstddef>
#include <vector>
#include <wend/track/track.hpp>

namespace wend::detail {

/// A place on the centre line, and the point of the offset that is abreast of it.
struct Station {
    Vec2 centre;
    Vec2 tangent;  ///< Of the centre line.
    Vec2 point;
    Vec2 derivative;  ///< Of `point`, by the share of its span.
};

/// A part of the offset that is smooth, and runs either with the centre line or against it.
struct Span {
    enum class Kind { curve, line, join };

    Kind kind = Kind::curve;
    bool forward = true;
    double s0 = 0;  ///< The distances along the centre line.
    double s1 = 0;

    // A curve follows part of a segment.
    std::size_t segment = 0;
    double t0 = 0;
    double t1 = 0;

    // On a line the centre moves, and on a join the tangent turns.
    Vec2 from{};
    Vec2 to{};
    Vec2 tangent{};
    double sweep = 0;
};

/// Every point at a distance abreast of a track, loops and all, as one chain of spans. Corners and
/// cusps get a round join on both sides, which on the inside runs backward. An open track's chain
/// begins and ends with a half circle around its end.
///
/// A place `u` on the chain is the index of a span plus a share of it. It wraps on a closed track.
class RawOffset {
public:
    /// The track must have some length, and outlive this.
    RawOffset(const Track& centre, double distance);

    [[nodiscard]] const Track& centre() const { return centre_; }
    [[nodiscard]] double distance() const { return distance_; }
    /// Two points as near as this are joined without a segment between them.
    [[nodiscard]] double weld() const { return centre_.tolerance() / 50; }

    [[nodiscard]] std::size_t size() const { return spans_.size(); }
    [[nodiscard]] const Span& span(std::size_t index) const { return spans_[index % size()]; }

    [[nodiscard]] Station at(const Span& span, double share) const;
    [[nodiscard]] double centre_distance(const Span& span, double share) const;
    /// How far rounding may move the points of a curve span.
    [[nodiscard]] double noise(const Span& span) const;
    /// Where two spans meet, these give the later one's start and the earlier one's end.
    [[nodiscard]] Station leaving(double u) const;
    [[nodiscard]] Station arriving(double u) const;

private:
    void add_segment(std::size_t segment);
    void add_curve(std::size_t segment, double t0, double t1);
    void add(const Span& span);
    void join_to(Vec2 centre, Vec2 tangent, double s);

    const Track& centre_;
    double distance_;
    std::vector<Span> spans_;
};

/// From one place on a RawOffset to a later one.
struct Stretch {
    double from;
    double to;
};

/// The angle from one direction to another, in (-pi, pi].
double turn_between(Vec2 from, Vec2 to);

}  // namespace wend::detail

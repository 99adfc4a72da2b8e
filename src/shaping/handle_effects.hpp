#pragma once

// How a segment responds to its handles.

#include "shaping/knot_pair.hpp"

namespace wend::detail {

/// The curvature at one end of a segment, and its derivatives by the angle and by the logarithm of
/// the length of each handle.
struct EndBend {
    double value = 0;
    double by_near_turn = 0;
    double by_near_length = 0;
    double by_far_turn = 0;
    double by_far_length = 0;

    /// Both handles point the way of travel. `side` is 1 at the start and -1 at the end.
    static EndBend of(Vec2 own, Vec2 other, Vec2 chord, double side) {
        if (own == Vec2{}) return {};
        const double scale = side * 2 / (3 * square(own) * norm(own));
        const double value = scale * cross(own, chord - other);
        return {value, -scale * dot(own, chord - other), -2 * value, -scale * dot(own, other),
                -scale * cross(own, other)};
    }
};

/// How half the sum of the squared gaps from a few points of a segment to its home curve grows as
/// each of its handles' tips moves.
struct StraySlope {
    Vec2 by_out{};
    Vec2 by_in{};

    static StraySlope of(const KnotPair& segment, KnotPair home) {
        if (segment == home) return {};
        if (home.shape().is_line()) {
            home.from.out = home.chord() / 3;
            home.to.in = -home.from.out;
        }
        const Hodograph curve = segment.shape();
        const Hodograph guide = home.shape();
        StraySlope slope;
        for (const double t : {0.25, 0.5, 0.75}) {
            const Vec2 point = curve.offset(t);
            double foot = t;
            for (int round = 0; round < 3; ++round) {
                const Vec2 velocity = guide.velocity(foot);
                const double step = dot(point - guide.offset(foot), velocity) / square(velocity);
                foot = confine(foot + confine(step, -0.2, 0.2), 0.01, 0.99);
            }
            const Vec2 push = (point - guide.offset(foot)) * (3 * t * (1 - t));
            slope.by_out = slope.by_out + push * (1 - t);
            slope.by_in = slope.by_in + push * t;
        }
        return slope;
    }
};

}  // namespace wend::detail

#pragma once

// What is true of a path's joins and shape, in long double and sharing no code with the library.

#include <algorithm>
#include <array>
#include <vector>

#include "shaping/true_curve.hpp"

namespace wend::test {

inline Complex complex_of(Vec2 v) { return {v.x, v.y}; }
inline Real area_of(Complex a, Complex b) { return a.real() * b.imag() - a.imag() * b.real(); }

/// A segment's control points, from its own start.
struct TrueSegment {
    Complex out;
    Complex far_tip;
    Complex end;

    TrueSegment(const Path& path, std::size_t i) : out(complex_of(path.knots[i].out)) {
        const Knot& to = path.knots[(i + 1) % path.knots.size()];
        end = complex_of(to.at) - complex_of(path.knots[i].at);
        far_tip = end + complex_of(to.in);
    }

    [[nodiscard]] Complex at(Real t) const {
        return (out * (1 - t) + far_tip * t) * (3 * t * (1 - t)) + end * (t * t * t);
    }
    [[nodiscard]] Real length() const {
        Real sum = 0;
        for (int i = 0; i < 8; ++i) sum += std::abs(at((i + 1) / 8.0L) - at(i / 8.0L));
        return sum;
    }
    [[nodiscard]] bool is_line() const { return out == Complex{} && far_tip == end; }
    [[nodiscard]] Complex first_leg() const { return is_line() ? end : out; }
    [[nodiscard]] Complex last_leg() const { return is_line() ? end : end - far_tip; }
    [[nodiscard]] Real start_curvature() const { return bend(first_leg(), far_tip - out); }
    [[nodiscard]] Real end_curvature() const { return -bend(last_leg(), far_tip - out); }

private:
    static Real bend(Complex leg, Complex middle) {
        return 2 * area_of(leg, middle) / (3 * std::norm(leg) * std::abs(leg));
    }
};

/// Between the two segments, which meet at a knot.
inline testing::AssertionResult meet_g2(const TrueSegment& before, const TrueSegment& after) {
    const Real kink = std::abs(std::arg(after.first_leg() / before.last_leg()));
    const Real jump = std::abs(after.start_curvature() - before.end_curvature()) *
                      std::max(before.length(), after.length());
    if (kink <= 1e-9 && jump <= 1e-6) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "a kink of " << kink << " and a jump of " << jump;
}

inline testing::AssertionResult is_g2_throughout(const Path& path) {
    std::vector<TrueSegment> segments;
    for (std::size_t i = 0; i < path.segment_count(); ++i) {
        const TrueSegment segment(path, i);
        if (!segment.is_line() || segment.end != Complex{}) segments.push_back(segment);
    }
    if (path.closed) segments.push_back(segments.front());
    for (std::size_t i = 1; i < segments.size(); ++i) {
        if (auto good = meet_g2(segments[i - 1], segments[i]); !good) return good << " at " << i;
    }
    return testing::AssertionSuccess();
}

/// From the first knot.
inline std::vector<Vec2> points_along(const Path& path, int per_segment) {
    std::vector<Vec2> points{{}};
    for (std::size_t i = 0; i < path.segment_count(); ++i) {
        const TrueSegment segment(path, i);
        const Complex start = complex_of(path.knots[i].at) - complex_of(path.knots[0].at);
        for (int k = 1; k <= per_segment; ++k) {
            const Complex point = start + segment.at(static_cast<Real>(k) / per_segment);
            points.push_back(
                {static_cast<double>(point.real()), static_cast<double>(point.imag())});
        }
    }
    return points;
}

inline bool never_goes_against(const Path& path, Vec2 axis) {
    const std::vector<Vec2> points = points_along(path, 32);
    return std::ranges::adjacent_find(points, [&](Vec2 a, Vec2 b) {
               return !((b - a).dot(axis.normalized()) >= -1e-9);
           }) == points.end();
}

}  // namespace wend::test

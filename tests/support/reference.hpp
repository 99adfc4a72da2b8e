#pragma once

#include <vector>
#include <wend/geometry/path.hpp>

namespace wend::test {

/// The truth about a path, found slowly in long double. It shares no code with the library: it
/// reads the knots, and nothing else.
class Reference {
public:
    explicit Reference(const Path& path);

    struct Truth {
        Vec2 position;
        Vec2 tangent;
        double curvature;
    };

    [[nodiscard]] double length() const { return static_cast<double>(length_); }
    [[nodiscard]] Truth at(double s) const;
    [[nodiscard]] double distance_at(std::size_t segment, double t) const;
    /// The least distance from `target` to the path, by dense search.
    [[nodiscard]] double gap_to(Vec2 target) const;

    /// The distances of the knots and the minima of speed, where anything sharp must be.
    [[nodiscard]] std::vector<double> landmarks() const;
    /// Whether `s` is within `reach` of a corner, or of a bend whose radius is below `radius`.
    [[nodiscard]] bool is_near_sharp(double s, double reach, double radius) const;

    using Real = long double;

    /// A cubic in the power basis.
    struct Curve {
        Real x[4];  // NOLINT(*-avoid-c-arrays): std::array is slow in unoptimised builds.
        Real y[4];  // NOLINT(*-avoid-c-arrays)
    };

private:
    struct Leaf {
        std::size_t segment;
        Real t0;
        Real t1;
        Real start;
    };

    struct Landmark {
        double s;
        double radius;
    };

    void integrate(std::size_t segment, Real t0, Real t1, int depth);

    std::vector<Curve> curves_;
    std::vector<Leaf> leaves_;
    std::vector<Landmark> landmarks_;
    Real length_ = 0;
};

}  // namespace wend::test

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/hodograph.hpp"

namespace wend::detail {

/// A segment with its own copies of its knots. Unlike a Cubic it keeps its handles as offsets, so
/// they lose no digits far from the origin.
struct KnotPair {
    Knot from{};
    Knot to{};

    [[nodiscard]] static KnotPair of(const Path& path, std::size_t segment) {
        return {path.knots[segment], path.knots[Hodograph::end_knot(path, segment)]};
    }

    [[nodiscard]] Hodograph shape() const { return {from, to}; }
    [[nodiscard]] Vec2 chord() const { return to.at - from.at; }
    [[nodiscard]] KnotPair reversed() const {
        return {{to.at, to.out, to.in, to.mode}, {from.at, from.out, from.in, from.mode}};
    }
    [[nodiscard]] double length() const;
    /// A quick measure of about the same.
    [[nodiscard]] double size() const { return norm(chord()) + norm(from.out) + norm(to.in); }
    [[nodiscard]] double start_curvature() const { return shape().curvature(0, HUGE_VAL); }
    [[nodiscard]] double end_curvature() const { return shape().curvature(1, HUGE_VAL); }

    /// Whether it nowhere goes against `axis`, rounding aside.
    [[nodiscard]] bool keeps_to(Vec2 axis) const;
    [[nodiscard]] bool has_loop() const;
    /// Its least speed over that of its slower end, and at most 1. At a cusp it is 0.
    [[nodiscard]] double least_pace() const;

    friend bool operator==(const KnotPair&, const KnotPair&) = default;
};

/// What a segment must keep to while it is reshaped.
struct ShapeRules {
    Vec2 onward{};       ///< It never goes against this,
    Vec2 also_onward{};  ///< nor against this.
    bool may_loop = false;
    double least_pace = 0.25;

    [[nodiscard]] bool allow(const KnotPair& segment) const;
};

/// The curvatures wanted at a segment's ends. An end that has one needs a handle.
struct EndCurvatures {
    std::optional<double> start{};
    std::optional<double> end{};
};

struct CutOptions {
    /// Each step keeps about twice as near to the old curve, by putting knots nearer to its ends.
    int closeness = 0;
    /// One knot where one will do. Two keep nearer, and treat both ends alike.
    bool fewest = false;
};

/// Nearly the same curve, with the same directions at its ends and those curvatures. It is in two
/// or three pieces that are C2 where they meet. Empty if no pieces obey the rules.
std::vector<KnotPair> with_curvatures(const KnotPair& segment, const EndCurvatures& wanted,
                                      const ShapeRules& rules, CutOptions options);

/// Continues a path from its last knot, which is where the first piece starts.
void append_pieces(Path& path, std::span<const KnotPair> pieces);

}  // namespace wend::detail

#pragma once

#include "shaping/knot_pair.hpp"

namespace wend::detail {

/// By what factors a handle's length may be scaled.
struct LengthRange {
    double least = 1;
    double most = 1;
};

/// What is asked of one join, and what may be done to its handles.
struct JoinGoal {
    std::optional<double> jump{};  ///< The curvature after it, less that before.
    bool yields = false;           ///< If two goals conflict, this is the one to drop.
    double turn = 0;               ///< Radians either way, for both handles together.
    LengthRange in{};
    LengthRange out{};
};

/// Turns and scales handles, as little as it can, to meet the goals within the rules. Goal `i` is
/// for the start of segment `i`, and the first segment follows the last. A collapsed handle counts
/// as straight. Returns the goals that it had to drop, in order. Takes linear time.
///
/// With `homes`, it seeks to keep each segment near to that curve, and not to its present self.
std::vector<std::size_t> match_curvatures(std::span<KnotPair> ring,
                                          std::span<const ShapeRules> rules,
                                          std::span<const JoinGoal> goals,
                                          std::span<const KnotPair> homes = {});

}  // namespace wend::detail

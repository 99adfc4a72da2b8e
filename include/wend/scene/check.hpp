#pragma once

#include <optional>
#include <string>
#include <vector>
#include <wend/scene/scene.hpp>
#include <wend/shaping/mend.hpp>

namespace wend {

enum class FaultKind {
    gap,             ///< Two ends nearly meet. `amount` is the distance.
    kink,            ///< `amount` is the turn, in radians.
    curvature_jump,  ///< `amount` is the jump.
    cusp,
    crossing,  ///< A path crosses itself. `amount` is the later distance.
    slope,     ///< `amount` is the steepest angle of the stretch.
    bend,      ///< `amount` is the least radius of the stretch.
    /// The scene cannot be played. `place` and `cause` are those of the error.
    unplayable,
};

struct Fault {
    FaultKind kind = FaultKind::gap;
    std::string place{};  ///< As in the scene file, such as "paths[0].knots[2]".
    std::string path{};   ///< The name of the path, if it is on one.
    double s = 0;
    Vec2 at{};
    double amount = 0;
    std::string cause{};
    std::string remedy{};
};

struct CheckOptions {
    /// What joins should be. With none, kinks and jumps in curvature are allowed. Knots whose mode
    /// is `corner` are always let be.
    std::optional<Continuity> joins = Continuity::g2;
    /// Ends that are nearer than this, but not within the tolerance, have a gap. By default, 1000
    /// tolerances.
    std::optional<double> gap{};
    std::optional<double> max_slope{};  ///< Radians from level.
    std::optional<double> min_radius{};
    std::vector<std::string> paths{};  ///< The only ones to look at. By default, all.
};

/// In the order of the paths, and along each. Joins are those that `smooth_scene` mends. It fails
/// only on bad options.
Result<std::vector<Fault>> check_scene(const Scene& scene, const CheckOptions& options = {});

[[nodiscard]] const char* name_of(FaultKind kind) noexcept;

}  // namespace wend

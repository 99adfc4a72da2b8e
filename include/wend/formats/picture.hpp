#pragma once

// Needs the wend::formats target.

#include <optional>
#include <string>
#include <vector>
#include <wend/scene/scene.hpp>

namespace wend {

struct PictureOptions {
    std::optional<double> spacing{};  ///< Between dots. By default a round number that suits.
    /// How long things move before the animation repeats. By default until each follower has run
    /// its path once and each orbiter has had its last input, up to a minute; riders get 20
    /// seconds.
    std::optional<double> seconds{};
    bool handles = true;
    bool meshes = false;     ///< The triangles of the ground.
    bool colliders = false;  ///< Its chains and convex parts.
    bool comb = false;       ///< Curvature, along paths and endless ground.
    /// Shows only this many units across, and follows the first rider, or else the first orbiter.
    std::optional<double> view{};
};

struct Picture {
    std::string bytes{};
    double spacing = 0;         ///< As used; 0 if there are no dots.
    double seconds = 0;         ///< As used; 0 if nothing moves.
    std::size_t followers = 0;  ///< Those that set off in those seconds.
    std::size_t events = 0;     ///< Raised in those seconds.
    std::vector<Warning> warnings{};
};

/// Draws paths with their names, handles, markers and evenly spaced dots; junctions and towers; the
/// arena and each orbiter's trail; and ground, with its props and each rider's flights. Things move
/// in a browser, and stand still in viewers that do not animate.
Result<Picture> draw_svg(const Scene& scene, const PictureOptions& options = {});

}  // namespace wend

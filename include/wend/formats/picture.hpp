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
    /// its path once and each orbiter has had its last input, up to a minute.
    std::optional<double> seconds{};
    bool handles = true;
};

struct Picture {
    std::string bytes{};
    double spacing = 0;         ///< As used.
    double seconds = 0;         ///< As used; 0 if nothing moves.
    std::size_t followers = 0;  ///< Those that set off in those seconds.
    std::size_t events = 0;     ///< Raised in those seconds.
    std::vector<Warning> warnings{};
};

/// Draws paths, names, knots, handles, markers, junctions, towers and evenly spaced dots, and the
/// arena with each orbiter's trail. Things move in a browser, and stand still in viewers that do
/// not animate.
Result<Picture> draw_svg(const Scene& scene, const PictureOptions& options = {});

}  // namespace wend

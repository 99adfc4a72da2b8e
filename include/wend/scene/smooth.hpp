#pragma once

#include <string>
#include <vector>
#include <wend/scene/scene.hpp>
#include <wend/shaping/mend.hpp>

namespace wend {

struct SmoothOptions {
    Continuity to = Continuity::g2;
    Side move = Side::both;
    /// First puts together the ends of different paths that are within this of each other.
    std::optional<double> snap{};
    std::vector<std::string> paths{};  ///< The only ones that may change. By default, all.
};

/// What happened to one path. See Mended.
struct SmoothedPath {
    double moved = 0;
    std::size_t mended = 0;
    std::size_t snapped = 0;  ///< Ends that were moved.
    std::vector<std::size_t> added{};
    std::vector<std::size_t> failed{};
};

struct Smoothed {
    Scene scene{};
    std::vector<SmoothedPath> paths{};  ///< One for each of the scene's.
};

/// Mends the joins inside each path, and those where the end of one path meets the start of one
/// other and no third end. Each marker keeps its spot on the curve and gets a new `s`; so does
/// whatever else in the scene is placed by a distance along a path that changed.
Result<Smoothed> smooth_scene(Scene scene, const SmoothOptions& options = {});

}  // namespace wend

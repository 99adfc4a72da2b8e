#pragma once

#include <optional>
#include <string>
#include <vector>
#include <wend/scene/scene.hpp>
#include <wend/shaping/mend.hpp>

namespace wend {

struct SmoothOptions {
    Continuity to = Continuity::g2;
    Side move = Side::both;
    /// First puts together the ends of different paths that are within this of each other. Each
    /// goes with its nearest. A start moves onto an end, or with Side::before an end onto a start.
    std::optional<double> snap{};
    std::vector<std::string> paths{};  ///< The only ones that may change. By default, all.
};

/// What happened to one path, snapping included. See Mended. A join between two paths is counted
/// as mended in one of them, or listed as failed in both.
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

/// Mends the joins inside each path, and those where the end of one path is within the tolerance of
/// the start of one other and of no third end. Two starts or two ends are a join too, if one path
/// goes on from the other with a turn of less than a right angle, and they are not both one-way
/// roads.
///
/// Each marker keeps its spot on the curve and gets a new `s`; so does whatever else in the scene
/// is placed by a distance along a path that changed, but for a `seek` on a network, whose road is
/// not known. Only the paths that may change have to be sound: the scene need not be playable.
Result<Smoothed> smooth_scene(Scene scene, const SmoothOptions& options = {});

}  // namespace wend

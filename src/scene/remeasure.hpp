#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>
#include <wend/scene/scene.hpp>

namespace wend::detail {

/// Turns distances along a path into those of the same spots once it has been reshaped.
class Remeasure {
public:
    /// `after` has the knots of `before`, perhaps moved, and those in `added`.
    Remeasure(Track before, Track after, std::span<const std::size_t> added);

    /// A knot goes to itself, and any other spot to the nearest point of what became of its
    /// segment. Laps of a closed path are kept, and so is how far a distance is off the end of an
    /// open one.
    [[nodiscard]] double operator()(double s) const;
    /// Both ends, which stay in order.
    [[nodiscard]] wend::Stretch operator()(wend::Stretch stretch) const;

    [[nodiscard]] double old_length() const { return before_.length(); }

private:
    [[nodiscard]] double carry(double s, bool to_nearest) const;

    Track before_;
    Track after_;
    std::vector<std::size_t> knots_;  ///< Where each old knot now is.
};

/// By the names of the paths that changed.
using Remeasures = std::map<std::string, Remeasure, std::less<>>;

/// Rewrites every distance in the scene that is along one of those paths, but for markers.
void remeasure_scene(Scene& scene, const Remeasures& changed);

}  // namespace wend::detail

#pragma once

#include <array>
#include <wend/terrain/stream.hpp>

#include "terrain/seam.hpp"

namespace wend::detail {

/// One end of a preset.
struct PresetEnd {
    Bearing drawn{};
    /// The length of the stretch that a seam may redraw. It is 0 if the end does not lead toward
    /// +x, so that nothing can join it.
    double stretch = 0;
    /// Whether more of the preset lies above or below that stretch, where a new one might hit it.
    bool is_covered = false;
};

/// A preset that has been checked, turned to run toward +x, moved to (0, 0) and mended.
class PresetMaker {
public:
    static Result<PresetMaker> make(const Preset& preset, const StreamOptions& options);

    [[nodiscard]] const PieceShape& whole() const { return kept_[0][0]; }
    [[nodiscard]] double width() const { return whole().path.knots.back().at.x; }
    [[nodiscard]] Vec2 leap() const { return {gap_, 0}; }
    [[nodiscard]] const PresetEnd& head() const { return head_; }
    [[nodiscard]] const PresetEnd& tail() const { return tail_; }

    [[nodiscard]] Result<PieceShape> draw(const SeamEnd& start, const SeamEnd& end) const;
    /// The props, each as high above `path` as it was above the drawing.
    [[nodiscard]] std::vector<Prop> props_on(const Path& path) const;

private:
    struct PlacedProp {
        Prop prop;
        std::optional<double> ground_y;
    };

    Status cut_ends(const Track& track);

    /// What is left without the head's stretch, if the first index is 1, and the tail's, if the
    /// second is.
    std::array<std::array<PieceShape, 2>, 2> kept_;
    PresetEnd head_;
    PresetEnd tail_;
    std::vector<PlacedProp> props_;
    double gap_ = 0;
    double tolerance_ = 0;
};

/// What the seam between two presets asks of both. Each must have a stretch there.
SeamEnd seam_between(const PresetMaker& before, const PresetMaker& after);

}  // namespace wend::detail

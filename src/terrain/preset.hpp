#pragma once

#include <array>
#include <wend/terrain/stream.hpp>

#include "terrain/preset_end.hpp"

namespace wend::detail {

/// A preset that has been checked, turned to run toward +x, moved to (0, 0) and mended.
class PresetMaker {
public:
    static Result<PresetMaker> make(const Preset& preset, const StreamOptions& options);

    [[nodiscard]] const PieceShape& whole() const { return kept_[0][0]; }
    [[nodiscard]] double width() const { return whole().path.knots.back().at.x; }
    [[nodiscard]] Vec2 leap() const { return {gap_, 0}; }
    [[nodiscard]] const PresetEnd& end(bool is_last) const { return is_last ? tail_ : head_; }
    /// Whether more of the preset lies above or below the stretch at that end.
    [[nodiscard]] bool is_covered(bool is_last) const { return covered_[is_last ? 1 : 0]; }

    [[nodiscard]] Result<PieceShape> draw(const SeamEnd& start, const SeamEnd& end) const;
    /// The props, each as high above `path` as it was above the drawing.
    [[nodiscard]] std::vector<Prop> props_on(const Path& path) const;

private:
    struct PlacedProp {
        Prop prop;
        std::optional<double> ground_y;
    };

    PresetMaker(const Track& track, std::vector<PlacedProp> props, double gap);

    PresetEnd head_;
    PresetEnd tail_;
    /// What is left without the head's stretch, if the first index is 1, and the tail's, if the
    /// second is.
    std::array<std::array<PieceShape, 2>, 2> kept_{};
    std::array<bool, 2> covered_{};
    std::vector<PlacedProp> props_;
    double gap_;
    double tolerance_;
};

}  // namespace wend::detail

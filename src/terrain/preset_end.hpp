#pragma once

#include <optional>
#include <wend/shaping/joins.hpp>
#include <wend/track/track.hpp>

#include "shaping/knot_pair.hpp"
#include "terrain/seam.hpp"

namespace wend::detail {

/// One end of a preset, and the stretch there that a seam may redraw.
class PresetEnd {
public:
    /// The track runs from (0, 0) toward +x.
    PresetEnd(const Track& track, bool is_last);

    [[nodiscard]] const Bearing& drawn() const { return drawn_; }
    /// Where the stretch stops. An end that does not lead toward +x has none, and can join nothing.
    [[nodiscard]] const std::optional<Location>& cut() const { return cut_; }
    [[nodiscard]] double stretch() const { return stretch_; }

    /// The nearest bearing that the stretch has room to reach.
    [[nodiscard]] Bearing tamed(const Bearing& bearing) const;
    /// The stretch, from left to right, with a new bearing at the end. It has no overhang.
    [[nodiscard]] Result<PieceShape> redrawn(const Bearing& bearing) const;

    /// What the seam between two presets asks of both. Each end must have a cut.
    [[nodiscard]] static SeamEnd meeting(const PresetEnd& tail, const PresetEnd& head);

private:
    bool is_last_;
    KnotPair segment_;
    Bearing drawn_;
    std::optional<Location> cut_;
    CurveEnd at_cut_;
    double stretch_ = 0;
};

}  // namespace wend::detail

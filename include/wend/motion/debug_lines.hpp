#pragma once

#include <optional>
#include <vector>
#include <wend/motion/network.hpp>
#include <wend/track/track.hpp>

namespace wend {

/// What a line is part of, so that each can have its own colour.
enum class DebugKind {
    curve,     ///< The track itself, as a chain of lines from its start.
    dot,       ///< A cross of two lines, half the glyph size, at each step of the dot spacing.
    marker,    ///< One line across the track, twice the glyph size.
    junction,  ///< A diamond of four lines.
    arrow,     ///< Two lines that point along a one-way road, midway between its junctions.
};

struct DebugLine {
    Vec2 from{};
    Vec2 to{};
    DebugKind kind = DebugKind::curve;

    friend bool operator==(const DebugLine&, const DebugLine&) = default;
};

/// For a network, the defaults follow the coarsest tolerance of any road.
struct DebugOptions {
    /// How far the lines may stray from the curve. By default, 25 tolerances.
    std::optional<double> flatness{};
    /// Puts dots at the distances 0, `dot_spacing`, 2 `dot_spacing`... short of the end.
    std::optional<double> dot_spacing{};
    /// The width of a junction or an arrow. By default, 800 tolerances.
    std::optional<double> glyph_size{};
};

/// Appends lines for a game to draw with its own renderer. Fails, leaving `out` as it was, on an
/// option that is not positive or on more lines than limits::max_samples.
Status debug_lines(const Track& track, std::vector<DebugLine>& out,
                   const DebugOptions& options = {});
Status debug_lines(const Network& network, std::vector<DebugLine>& out,
                   const DebugOptions& options = {});

}  // namespace wend

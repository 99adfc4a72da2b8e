#pragma once

#include <span>
#include <wend/terrain/mesh.hpp>

#include "terrain/ground_data.hpp"

namespace wend::detail {

/// Ground that is drawn at a limit of slope is within it, however its angle rounds.
inline constexpr double slope_slack = 1e-9;

/// A stretch of a surface that has one material. It lasts until the next begins.
struct SlopeRun {
    double from;
    std::size_t material;  ///< Where none suits, the number of materials.
};

/// In order, the first from 0. They change where the true curve's slope passes a limit.
std::vector<SlopeRun> slope_runs(const GroundData& ground, const GroundSurface& surface,
                                 std::span<const EdgeMaterial> materials);

}  // namespace wend::detail

#pragma once

#include <cstddef>
#include <wend/base/simd.hpp>

#include "track/piece.hpp"

namespace wend::detail {

/// Arrays of `count` entries each.
struct PieceColumns {
    std::size_t count = 0;
    const Piece* const* pieces = nullptr;
    /// The distance into the piece. A set sign bit, also on zero, turns the tangent round.
    const float* along = nullptr;

    float* x = nullptr;
    float* y = nullptr;
    float* tangent_x = nullptr;
    float* tangent_y = nullptr;
    float* angle = nullptr;  ///< May be null.
};

/// Gives the bits of `evaluate` in piece.hpp, a vector at a time.
using PieceKernel = void (*)(const PieceColumns&);

/// `simd` must be available, and not `best`.
PieceKernel piece_kernel(Simd simd);

}  // namespace wend::detail

#pragma once

#include <array>
#include <cmath>
#include <wend/geometry/vec2.hpp>

namespace wend::detail {

/// A stretch of a track on which x and y are polynomials in distance, so that a pose needs no
/// search for a parameter. At distance u from its start, with v = u / length, the offset from its
/// start is
///
///     u (c0 + c1 v + ... + c5 v^5).
///
/// The terms have no unit and are near 1 or below, whatever the piece's size. It fills one cache
/// line, which vector code loads whole.
struct alignas(64) Piece {
    std::array<float, 6> x{};
    std::array<float, 6> y{};
    float inverse_length = 0;
    /// Added to the offset. Zero in a track; in a crowd's copy, the start seen from its origin.
    float anchor_x = 0;
    float anchor_y = 0;
    float unused = 0;

    static Piece straight(Vec2 direction) {
        return {.x = {static_cast<float>(direction.x)}, .y = {static_cast<float>(direction.y)}};
    }
};
static_assert(sizeof(Piece) == 64);

struct AxisValue {
    float offset;
    float slope;
};

/// The slope is the sum of (k + 1) c_k v^k, and so the sum of the running sums of the terms. That
/// takes fewer operations than Horner's rule, with shorter chains between them. piece_kernel.cpp
/// does the same operations in the same order on vectors.
inline AxisValue evaluate(const std::array<float, 6>& terms, float u, float v) {
    const float v2 = v * v;
    const std::array powers{1.0F, v, v2, v2 * v, v2 * v2};
    float mean_slope = terms[5] * (v2 * powers[3]);
    float slope = mean_slope;
    for (std::size_t k = 5; k-- > 0;) {
        mean_slope += terms[k] * powers[k];
        slope += mean_slope;
    }
    return {mean_slope * u, slope};
}

/// What evaluating a piece gives, before it is widened to double.
struct PieceValue {
    float x;
    float y;
    float tangent_x;
    float tangent_y;

    [[nodiscard]] Vec2 offset() const { return {x, y}; }

    /// Brings the length from 1 in float to 1 in double, by the series of 1 / sqrt(1 + excess).
    [[nodiscard]] Vec2 tangent() const {
        const Vec2 rough{tangent_x, tangent_y};
        const double excess = rough.x * rough.x + rough.y * rough.y - 1;
        return rough * (1 - excess * (0.5 - 0.375 * excess)) + Vec2{};  // Turns -0 into 0.
    }
};

inline PieceValue evaluate(const Piece& piece, float u) {
    const float v = u * piece.inverse_length;
    const AxisValue x = evaluate(piece.x, u, v);
    const AxisValue y = evaluate(piece.y, u, v);
    const float scale = 1 / std::sqrt(x.slope * x.slope + y.slope * y.slope);
    return {x.offset + piece.anchor_x, y.offset + piece.anchor_y, x.slope * scale, y.slope * scale};
}

}  // namespace wend::detail

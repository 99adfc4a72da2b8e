#pragma once

#include <algorithm>
#include <array>

#include "track/piece_kernel.hpp"
#include "track/track_data.hpp"

namespace wend::detail {

/// For each i below `count`, evaluates `locate(i)`, a TrackPlace, on the vector kernel, and calls
/// `finish(i, place, value)`.
template <class Locate, class Finish>
void evaluate_in_batches(Simd simd, std::size_t count, const Locate& locate, const Finish& finish) {
    constexpr std::size_t batch = 64;
    const PieceKernel kernel = piece_kernel(simd);
    std::array<std::size_t, batch> indices;
    std::array<const Piece*, batch> pieces;
    std::array<float, batch> along;
    std::array<std::array<float, batch>, 4> out;
    for (std::size_t first = 0; first < count; first += batch) {
        const std::size_t size = std::min(batch, count - first);
        for (std::size_t i = 0; i < size; ++i) {
            const auto [track, place] = locate(first + i);
            indices[i] = place.piece;
            pieces[i] = &track->pieces[place.piece];
            along[i] = place.along;
        }
        kernel({size, pieces.data(), along.data(), out[0].data(), out[1].data(), out[2].data(),
                out[3].data()});
        for (std::size_t i = 0; i < size; ++i) {
            finish(first + i, PiecePlace{indices[i], along[i]},
                   PieceValue{out[0][i], out[1][i], out[2][i], out[3][i]});
        }
    }
}

}  // namespace wend::detail

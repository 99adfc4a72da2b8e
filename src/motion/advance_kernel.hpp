#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <wend/base/simd.hpp>

namespace wend::detail {

/// Lists the rows whose `due` is at or before `time`, and returns how many those are.
using DueKernel = std::size_t (*)(const float* due, std::size_t count, float time,
                                  std::uint32_t* rows);

/// A row's even motion within its piece, in the fewest bytes, since every frame streams them.
struct Glide {
    double passes_start;  ///< The time at which it is at the piece's start.
    double rate;

    /// The distance into the piece, signed by direction, as the piece kernel takes it.
    [[nodiscard]] float along(double time) const {
        return static_cast<float>(std::abs(time - passes_start) * rate);
    }
};

/// Fills `along` with what Glide::along gives for each of `count` rows.
using AdvanceKernel = void (*)(const double* passes_start, const double* rate, std::size_t count,
                               double time, float* along);

// `simd` must be available, and not `best`.
DueKernel due_kernel(Simd simd);
AdvanceKernel advance_kernel(Simd simd);

}  // namespace wend::detail

#pragma once

#include <cstddef>
#include <cstdint>
#include <wend/base/simd.hpp>

namespace wend::detail {

/// Lists the rows whose `due` is at or before `time`, and returns how many those are.
using DueKernel = std::size_t (*)(const float* due, std::size_t count, float time,
                                  std::uint32_t* rows);

/// Arrays of `count` entries each.
struct AdvanceColumns {
    std::size_t count = 0;
    const double* since = nullptr;
    const double* progress = nullptr;
    const double* rate = nullptr;
    const double* piece_start = nullptr;
    float* along = nullptr;  ///< As the piece kernel takes it. Meaningless for a row that is due.
};

/// Fills `along` for `time`.
using AdvanceKernel = void (*)(const AdvanceColumns&, double time);

// `simd` must be available, and not `best`.
DueKernel due_kernel(Simd simd);
AdvanceKernel advance_kernel(Simd simd);

}  // namespace wend::detail

#pragma once

#include <cstddef>
#include <cstdint>
#include <wend/base/simd.hpp>

namespace wend::detail {

/// Arrays of `count` entries each.
struct AdvanceColumns {
    std::size_t count = 0;
    const double* since = nullptr;
    const double* progress = nullptr;
    const double* rate = nullptr;
    const double* piece_start = nullptr;
    const float* due = nullptr;

    float* along = nullptr;  ///< As the piece kernel takes it. Meaningless for a row that is due.
    std::uint32_t* due_rows = nullptr;
};

/// Fills `along` for `time`, lists the rows that are due by then, and returns how many those are.
using AdvanceKernel = std::size_t (*)(const AdvanceColumns&, double time);

/// `simd` must be available, and not `best`.
AdvanceKernel advance_kernel(Simd simd);

}  // namespace wend::detail

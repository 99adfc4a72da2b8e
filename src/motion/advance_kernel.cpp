#include "motion/advance_kernel.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "base/simd_targets.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motion/advance_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace wend::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <std::size_t MostLanes>
void fill_along(const double* passes_start, const double* rate, std::size_t count, double time,
                float* along) {
    std::size_t i = 0;
#if HWY_HAVE_FLOAT64
    const hn::CappedTag<double, MostLanes> d;
    const hn::Rebind<float, decltype(d)> narrow;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        const auto elapsed = hn::Abs(hn::Set(d, time) - hn::LoadU(d, passes_start + i));
        hn::StoreU(hn::DemoteTo(narrow, elapsed * hn::LoadU(d, rate + i)), narrow, along + i);
    }
#endif
    for (; i < count; ++i) along[i] = Glide{passes_start[i], rate[i]}.along(time);
}

/// Few rows are due, so their bits are packed into words and only the set ones are visited.
template <std::size_t MostLanes>
std::size_t list_due(const float* due, std::size_t count, float time, std::uint32_t* rows) {
    const hn::CappedTag<float, MostLanes> d;
    std::size_t found = 0;
    std::uint32_t first = 0;
    for (; first + 64 <= count; first += 64) {
        std::uint64_t word = 0;
        for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(d, hn::LoadU(d, due + first + lane) <= hn::Set(d, time), bits.data());
            word |= (bits[0] | std::uint64_t{bits[1]} << 8U) << lane;
        }
        for (; word != 0; word &= word - 1) {
            rows[found++] = first + static_cast<std::uint32_t>(std::countr_zero(word));
        }
    }
    for (; first < count; ++first) {
        if (due[first] <= time) rows[found++] = first;
    }
    return found;
}

}  // namespace
}  // namespace wend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wend::detail {

DueKernel due_kernel(Simd simd) { WEND_FOR_SIMD(simd, list_due); }

AdvanceKernel advance_kernel(Simd simd) { WEND_FOR_SIMD(simd, fill_along); }

}  // namespace wend::detail
#endif

#include <initializer_list>

#include "base/simd_targets.hpp"

#if HWY_ARCH_X86 && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace wend {
namespace {

#if HWY_ARCH_X86 && defined(_MSC_VER)

bool processor_has(Simd simd) {
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    const auto all = [](unsigned long long bits, unsigned mask) { return (bits & mask) == mask; };
    if (simd == Simd::sse) return all(basic[2], 1U << 9U);
    // The operating system must also save the wide registers.
    const unsigned long long saved = all(basic[2], 1U << 27U) ? _xgetbv(0) : 0;
    if (simd == Simd::avx2) return all(saved, 0x6) && all(extended[1], 1U << 5U);
    return all(saved, 0xE6) && all(extended[1], 0xC0030000);  // F, DQ, BW and VL
}

#elif HWY_ARCH_X86

bool processor_has(Simd simd) {
    __builtin_cpu_init();  // We may be called from a static initialiser.
    if (simd == Simd::sse) return __builtin_cpu_supports("ssse3");
    if (simd == Simd::avx2) return __builtin_cpu_supports("avx2");
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
}

#else

bool processor_has(Simd /*simd*/) { return true; }  // Elsewhere the build's target decides.

#endif

bool is_compiled(long long target) { return (HWY_TARGETS & target) != 0; }

}  // namespace

bool is_available(Simd simd) noexcept {
    switch (simd) {
        case Simd::best:
        case Simd::scalar: return true;
        case Simd::sse: return is_compiled(HWY_SSSE3) && processor_has(simd);
        case Simd::avx2: return is_compiled(HWY_AVX2) && processor_has(simd);
        case Simd::avx512: return is_compiled(HWY_AVX3) && processor_has(simd);
        case Simd::neon: return is_compiled(HWY_NEON);
        case Simd::wasm: return is_compiled(HWY_WASM);
    }
    return false;
}

Simd best_simd() noexcept {
    for (const Simd simd : {Simd::avx512, Simd::avx2, Simd::sse, Simd::neon, Simd::wasm}) {
        if (is_available(simd)) return simd;
    }
    return Simd::scalar;
}

const char* name_of(Simd simd) noexcept {
    switch (simd) {
        case Simd::best: return "best";
        case Simd::scalar: return "scalar";
        case Simd::sse: return "sse";
        case Simd::avx2: return "avx2";
        case Simd::avx512: return "avx512";
        case Simd::neon: return "neon";
        case Simd::wasm: return "wasm";
    }
    return "";
}

}  // namespace wend

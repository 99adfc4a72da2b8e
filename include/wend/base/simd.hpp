#pragma once

namespace wend {

/// The instructions that bulk calls run on. Every choice gives the same bits.
enum class Simd {
    best,  ///< The widest that this processor has.
    scalar,
    sse,  ///< SSSE3.
    avx2,
    avx512,
    neon,
    wasm,
};

/// Whether this build has code for `simd` and this processor can run it.
[[nodiscard]] bool is_available(Simd simd) noexcept;

/// What `Simd::best` stands for here.
[[nodiscard]] Simd best_simd() noexcept;

[[nodiscard]] const char* name_of(Simd simd) noexcept;

}  // namespace wend

#pragma once

#include <cstdint>

namespace wend::detail {

/// The next number in [0, 1) from SplitMix64 (Steele, Lea and Flood, 2014).
inline double roll(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

/// Random numbers for one item of a seeded series, whichever items were made before it.
class Dice {
public:
    Dice(std::uint32_t seed, std::uint64_t item) : state_(seed) {
        state_ = static_cast<std::uint64_t>(roll(state_) * 0x1p53) + item * 0xD1B54A32D192ED03U;
    }

    double between(double low, double high) { return low + (high - low) * roll(state_); }

private:
    std::uint64_t state_;
};

}  // namespace wend::detail

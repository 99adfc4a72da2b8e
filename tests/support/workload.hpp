#pragma once

// Seeded paths for tests, benchmarks and the replay. They are the same on every platform.

#include <cstdint>
#include <random>
#include <wend/geometry/path.hpp>

namespace wend::test {

/// The standard engines are specified to the bit, but the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high);
    std::size_t below(std::size_t count);
    bool chance(double probability) { return between(0, 1) < probability; }
    Vec2 point(double low, double high);

private:
    std::mt19937_64 engine_;
};

inline constexpr double world_size = 4096;

/// Cubics with continuous tangents, whose ends are 100 to 600 units apart.
Path smooth_path(Random& random, std::size_t cubics = 16);

/// The same sizes, with cusps, near-cusps, collapsed handles, loops and collinear overshoot.
Path awkward_path(Random& random, std::size_t cubics = 16);

/// A regular polygon's corners joined by the cubics that best follow its circle about (0, 0).
Path circle_path(double radius, std::size_t cubics = 32);

}  // namespace wend::test

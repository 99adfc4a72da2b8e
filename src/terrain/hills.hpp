#pragma once

#include <cstdint>
#include <wend/terrain/stream.hpp>

#include "terrain/seam.hpp"

namespace wend::detail {

/// Draws the pieces of one kind of hills. Each depends only on its number and its two seams.
class HillMaker {
public:
    static Result<HillMaker> make(const Hills& hills, const StreamOptions& options);

    [[nodiscard]] double width() const { return width_; }
    /// From the end of a piece to the start of the next: (0, 0) unless there is a gap.
    [[nodiscard]] Vec2 leap_after(std::uint64_t number) const;

    /// Where a piece would start if the one before were of this kind too.
    [[nodiscard]] Bearing natural_start(std::uint64_t number) const;
    /// The nearest bearing that these hills can flow out of, which is often the same.
    [[nodiscard]] Bearing tamed(const Bearing& bearing) const;

    /// An open start is a landing, and an open end a ramp.
    [[nodiscard]] PieceShape draw(std::uint64_t number, const SeamEnd& start,
                                  const SeamEnd& end) const;

    /// No piece is longer than this many times its width, with the leap after it.
    static constexpr double most_winding = 8;

private:
    HillMaker(const Hills& hills, const StreamOptions& options);

    [[nodiscard]] double relief(std::uint64_t post) const;
    [[nodiscard]] std::vector<double> natural_slopes(std::uint64_t number, std::size_t count) const;
    void add_landing(std::span<double> slopes) const;
    void add_ramp(std::span<double> slopes) const;

    ExactGrid grid_;
    std::uint32_t seed_;
    double up_;  ///< The y of a step upward.
    double difficulty_;
    double descent_;
    double gap_chance_;
    double width_;
    double wavelength_;
    std::size_t spans_;  ///< In each piece.
    double span_;        ///< The width of one.
};

}  // namespace wend::detail

#pragma once

#include <cstdint>
#include <wend/terrain/stream.hpp>

namespace wend::detail {

// The kinds of piece in a stream are numbered: its presets, and then its hills.

const std::string& name_of_kind(const StreamOptions& options, std::size_t kind);
const PieceRules& rules_of_kind(const StreamOptions& options, std::size_t kind);
/// Such as "presets[2]".
std::string place_of_kind(const StreamOptions& options, std::size_t kind);

/// Picks kinds of piece by their weights and rules.
class PieceOrder {
public:
    static Result<PieceOrder> make(const StreamOptions& options);

    [[nodiscard]] std::size_t first() const { return pick(first_, 0); }
    /// The kind of piece `number`, given that of the one before.
    [[nodiscard]] std::size_t after(std::size_t kind, std::uint64_t number) const {
        return pick(next_[kind], number);
    }
    [[nodiscard]] bool may_follow(std::size_t before, std::size_t after) const;

private:
    /// For each kind, the sum of the weights up to and including its own.
    using Odds = std::vector<double>;

    [[nodiscard]] std::size_t pick(const Odds& odds, std::uint64_t number) const;

    std::uint32_t seed_ = 0;
    Odds first_;
    std::vector<Odds> next_;
};

}  // namespace wend::detail

#pragma once

#include "base/compensated_sum.hpp"
#include "terrain/hills.hpp"
#include "terrain/piece_order.hpp"
#include "terrain/preset.hpp"

namespace wend::detail {

/// Which piece comes where. Going from one to the next takes no geometry and no memory.
struct PieceSlot {
    std::uint64_t number = 0;
    std::size_t kind = 0;
    double x = 0;
};

/// All that a piece needs to know of those before it.
struct Milestone {
    PieceSlot slot{};
    double y = 0;
    CompensatedSum start_s{};
    SeamEnd start{};
    std::optional<Cubic> before{};
};

/// A piece, and the milestone after it.
struct LaidPiece {
    Path path;
    double gap;
    Milestone next;
};

/// The part of a stream that never changes: from each milestone it works out the next.
class StreamPlan {
public:
    /// How far a piece can stick out past its ends, in x.
    struct Overhang {
        double left = 0;
        double right = 0;
    };

    static Result<StreamPlan> make(StreamOptions options);

    [[nodiscard]] const StreamOptions& options() const { return options_; }
    [[nodiscard]] Milestone start() const;
    [[nodiscard]] PieceSlot slot_after(const PieceSlot& slot) const;
    [[nodiscard]] Result<LaidPiece> lay(const Milestone& milestone) const;
    [[nodiscard]] Result<Chunk> chunk_of(const Milestone& milestone, const LaidPiece& piece) const;

    [[nodiscard]] Overhang overhang(std::size_t kind) const { return overhangs_[kind]; }
    [[nodiscard]] Overhang widest_overhang() const { return widest_overhang_; }
    /// The least step in x from one piece to the next.
    [[nodiscard]] double narrowest() const { return narrowest_; }
    /// The x up to which every origin is exact.
    [[nodiscard]] double last_x() const { return last_x_; }

private:
    struct SeamSides {
        SeamEnd before;
        SeamEnd after;
    };

    StreamPlan(StreamOptions options, PieceOrder order);

    Status add_makers();
    Status measure();
    [[nodiscard]] Status check_alone(std::size_t kind) const;
    [[nodiscard]] Status check_seam(std::size_t before, std::size_t after) const;
    [[nodiscard]] Status check_end(std::size_t kind, bool is_last, const SeamEnd& end) const;
    [[nodiscard]] Status check_apart(std::size_t before, std::size_t after,
                                     const SeamSides& sides) const;

    [[nodiscard]] bool is_preset(std::size_t kind) const { return kind < presets_.size(); }
    [[nodiscard]] const HillMaker& hills(std::size_t kind) const {
        return hills_[kind - presets_.size()];
    }
    [[nodiscard]] Vec2 leap_after(const PieceSlot& slot) const;
    /// `number` is that of the piece after it.
    [[nodiscard]] SeamSides seam(std::size_t before, std::size_t after, std::uint64_t number) const;
    [[nodiscard]] Result<Ground> ground_of(Path path, const GroundContext& context) const;

    StreamOptions options_;
    PieceOrder order_;
    std::vector<PresetMaker> presets_;
    std::vector<HillMaker> hills_;
    std::vector<Overhang> overhangs_;
    Overhang widest_overhang_;
    double narrowest_ = HUGE_VAL;
    double depth_ = 0;
    double last_x_ = 0;
};

}  // namespace wend::detail

#pragma once

// The stages of a mend work on a ring of segments that all have a length. Join `i` is at the start
// of segment `i`. The two ends of an open path count as its join 0, which is never mended.

#include "shaping/join_shape.hpp"

namespace wend::detail {

struct RingSegment {
    KnotPair old{};
    bool is_locked = false;

    ShapeRules rules{};
    /// Straight up or down, where leaning either way would be an overhang.
    bool is_upright = false;
    bool is_loose = false;  ///< Its handles may change.
    int tameness = 0;       ///< How many times its new shape has broken a rule.
    int crossings = 0;      ///< How many of those were by crossing another.
};

struct RingJoin {
    enum class Kind { smooth, corner, ends };

    Kind kind = Kind::smooth;
    Side move = Side::both;
    bool is_asked = false;  ///< Whether to mend it if it falls short.

    JoinShape old{};
    bool is_wanted = false;  ///< It is asked for, falls short, and has not been given up.
    bool is_held = false;    ///< Its jump in curvature would grow unless it were held.
};

/// What becomes of each segment: one piece, or more if knots are added.
using RingPieces = std::vector<std::vector<KnotPair>>;

struct MendRing {
    std::vector<RingSegment> segments{};
    std::vector<RingJoin> joins{};
    MendOptions options{};  ///< Its `move` is overruled by each join's.
    bool is_open = false;

    [[nodiscard]] std::size_t size() const { return segments.size(); }
    [[nodiscard]] std::size_t before(std::size_t i) const { return (i > 0 ? i : size()) - 1; }
    [[nodiscard]] std::size_t after(std::size_t i) const { return i + 1 < size() ? i + 1 : 0; }
};

/// Works out each segment's rules from its old shape.
void set_shape_rules(MendRing& ring);

/// The segments with each wanted join made G1 or C1. Those that break their rules are tamed, and
/// some may break them still.
std::vector<KnotPair> aim_handles(MendRing& ring);

/// Moves the handles of a G1 draft toward G2. Returns the joins that still need knots.
std::vector<std::size_t> bend_handles(const MendRing& ring, std::vector<KnotPair>& draft);

/// Cuts the segments beside those joins, where it can.
void add_knots(const MendRing& ring, std::span<const std::size_t> joins, RingPieces& pieces);

/// All the stages, until the result keeps every promise. It fills in the rest of the ring, given
/// what comes before the blank line in each segment and join. Joins that are still wanted at the
/// end are mended.
RingPieces mend_ring(MendRing& ring);

}  // namespace wend::detail

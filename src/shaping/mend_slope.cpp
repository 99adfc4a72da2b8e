// The first stage of a mend: the rules to keep, and one direction for each join.

#include <algorithm>

#include "shaping/mend_ring.hpp"

namespace wend::detail {
namespace {

constexpr int most_tameness = 24;

bool is_vertical(const KnotPair& pair) {
    return pair.chord().x == 0 && pair.from.out.x == 0 && pair.to.in.x == 0;
}

/// For each segment, the way along x that the path is going where it meets that segment's start, or
/// else its end, looking through vertical ones. It is 0 at an end or a corner, and NaN if the
/// neighbour turns round just there.
std::vector<double> headings_beside(const MendRing& ring, bool at_start) {
    std::vector<double> headings(ring.size());
    double heading = 0;
    for (std::size_t step = 0; step < 2 * ring.size(); ++step) {
        const std::size_t i = at_start ? step % ring.size() : ring.size() - 1 - step % ring.size();
        if (ring.joins[at_start ? i : ring.after(i)].kind != RingJoin::Kind::smooth) heading = 0;
        headings[i] = heading;
        const KnotPair& pair = ring.segments[i].old;
        if (is_vertical(pair)) continue;
        heading = std::copysign(1.0, pair.chord().x);
        if (pair.keeps_to({heading, 0})) continue;
        const double slope = pair.shape().tangent(at_start ? 1 : 0).x;
        heading = slope != 0 ? std::copysign(1.0, slope) : NAN;
    }
    return headings;
}

/// One of a join's two handles, pointing the way of travel.
struct AimedHandle {
    Vec2 direction;
    double length;
    bool is_new;  ///< It was collapsed, and `length` is what it would be given.
    int tameness;

    static AimedHandle of(const RingSegment& segment, bool at_start) {
        const KnotPair& pair = segment.old;
        const Vec2 own = at_start ? pair.from.out : -pair.to.in;
        const Vec2 other = at_start ? -pair.to.in : pair.from.out;
        const bool is_new = square(own) <= 1e-12 * square(pair.chord() - other);
        return {pair.shape().tangent(at_start ? 0 : 1),
                is_new ? norm(pair.chord() - other) / 3 : norm(own), is_new, segment.tameness};
    }

    /// A handle that the user drew is first given a few tries at a smaller share of the turn.
    [[nodiscard]] double tamed_length(int tries) const {
        double tamed = length;
        for (int step = is_new ? 0 : tries; step < tameness; ++step) tamed *= 0.7;
        return tamed;
    }

    [[nodiscard]] Vec2 pull() const {
        return direction * std::ldexp(length, std::min(tameness, 3));
    }
};

/// The one that moves both tips about equally, but turns neither by more than a right angle.
Vec2 shared_direction(const AimedHandle& in, const AimedHandle& out) {
    const Vec2 blend = in.pull() + out.pull();
    double side = std::copysign(1.0, cross(in.direction, out.direction));
    if (std::abs(cross(in.direction, out.direction)) < 1e-12) side = in.direction.y > 0 ? -1 : 1;
    if (dot(blend, in.direction) <= 0) return in.direction.perpendicular() * side;
    if (dot(blend, out.direction) <= 0) return out.direction.perpendicular() * -side;
    return blend.normalized();
}

class HandleAimer {
public:
    explicit HandleAimer(MendRing& ring) : ring_(ring) {
        for (const RingSegment& segment : ring.segments) draft_.push_back(segment.old);
    }

    std::vector<KnotPair> run() {
        for (std::size_t j = 0; j < ring_.size(); ++j) aim(j);
        for (bool again = true; again;) {
            std::vector<std::size_t> wild;
            for (std::size_t i = 0; i < ring_.size(); ++i) {
                const RingSegment& segment = ring_.segments[i];
                if (draft_[i] == segment.old || segment.tameness >= most_tameness) continue;
                if (!segment.rules.allow(draft_[i])) wild.push_back(i);
            }
            for (const std::size_t i : wild) ++ring_.segments[i].tameness;
            for (const std::size_t i : wild) {
                aim(i);
                aim(ring_.after(i));
            }
            again = !wild.empty();
        }
        return std::move(draft_);
    }

private:
    void aim(std::size_t j) {
        const RingJoin& join = ring_.joins[j];
        const RingSegment& before = ring_.segments[ring_.before(j)];
        const RingSegment& after = ring_.segments[j];
        if (join.kind == RingJoin::Kind::corner || !(before.is_loose || after.is_loose)) return;

        const bool to_c1 = ring_.options.to == Continuity::c1;
        const bool stays_c1 = to_c1 && join.kind == RingJoin::Kind::smooth && join.old.is_c1;
        if (to_c1 && join.is_wanted) {
            mirror(j, join.move);
        } else if (!stays_c1) {
            align(j);
        } else if (after.old.from.out == Vec2{}) {
            mirror(j, Side::both);
        }
    }

    /// The direction for a join, if only `move` may turn.
    [[nodiscard]] Vec2 direction_for(std::size_t j, Side move) const {
        const RingSegment& before = ring_.segments[ring_.before(j)];
        const RingSegment& after = ring_.segments[j];
        const AimedHandle in = AimedHandle::of(before, false);
        const AimedHandle out = AimedHandle::of(after, true);
        if (move == Side::after || before.is_locked || before.is_upright) return in.direction;
        if (move == Side::before || after.is_locked || after.is_upright) return out.direction;
        return shared_direction(in, out);
    }

    /// Also for joins that are not wanted: a collapsed handle points at the segment's other one, so
    /// it needs a length to keep its direction.
    void align(std::size_t j) {
        const RingJoin& join = ring_.joins[j];
        const bool turns = join.is_wanted && !join.old.is_g1;
        for (const bool is_out : {false, true}) {
            const std::size_t i = is_out ? j : ring_.before(j);
            const RingSegment& segment = ring_.segments[i];
            if (!segment.is_loose) continue;
            if (join.kind == RingJoin::Kind::ends && !segment.old.shape().is_line() &&
                (is_out ? segment.old.from.out : segment.old.to.in) == Vec2{}) {
                continue;
            }
            const AimedHandle old = AimedHandle::of(segment, is_out);
            const bool own_turn = turns && join.move != (is_out ? Side::before : Side::after);
            const Vec2 direction = own_turn ? direction_for(j, join.move) : old.direction;
            const double length = old.tamed_length(own_turn ? 3 : 8);
            if (!old.is_new && direction == old.direction && length == old.length) continue;
            (is_out ? draft_[i].from.out : draft_[i].to.in) =
                direction * (is_out ? length : -length);
        }
    }

    void mirror(std::size_t j, Side move) {
        const RingSegment& before = ring_.segments[ring_.before(j)];
        const RingSegment& after = ring_.segments[j];
        const AimedHandle in = AimedHandle::of(before, false);
        const AimedHandle out = AimedHandle::of(after, true);
        Vec2 handle;
        if (before.is_locked || (move == Side::after && !in.is_new)) {
            handle = -before.old.to.in;
        } else if (after.is_locked || (move == Side::before && !out.is_new)) {
            handle = after.old.from.out;
        } else {
            const double mean = norm(in.direction * in.length + out.direction * out.length) / 2;
            const double shorter = std::min(in.length, out.length);
            AimedHandle both{direction_for(j, move),
                             in.is_new || out.is_new ? shorter : std::max(mean, shorter / 2), true,
                             std::max(in.tameness, out.tameness)};
            handle = both.direction * both.tamed_length(0);
        }
        if (!before.is_locked) draft_[ring_.before(j)].to.in = -handle;
        if (!after.is_locked) draft_[j].from.out = handle;
    }

    MendRing& ring_;
    std::vector<KnotPair> draft_;
};

}  // namespace

void set_shape_rules(MendRing& ring) {
    const std::vector<double> behind = headings_beside(ring, true);
    const std::vector<double> ahead = headings_beside(ring, false);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        RingSegment& segment = ring.segments[i];
        const KnotPair& old = segment.old;
        segment.rules.may_loop = old.has_loop();
        const double pace = old.least_pace();
        segment.rules.least_pace = pace < 0.01 ? 0 : std::min(segment.rules.least_pace, pace * 0.8);

        // Where the path turns round in x, it may do so on either side of the knot.
        const double heading =
            std::copysign(1.0, is_vertical(old) ? behind[i] + ahead[i] : old.chord().x);
        if (behind[i] * heading >= 0 && ahead[i] * heading >= 0 && old.keeps_to({heading, 0})) {
            segment.rules.onward = {heading, 0};
            segment.is_upright = is_vertical(old);
        }
    }
}

std::vector<KnotPair> aim_handles(MendRing& ring) { return HandleAimer(ring).run(); }

}  // namespace wend::detail

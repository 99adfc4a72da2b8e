// Where a rider meets the ground, leaves it, turns a corner or stops.

#include <wend/geometry/math.hpp>

#include "terrain/ride/sled.hpp"

namespace wend::detail {
namespace {

/// A hollow corner that turns by less than this many radians is a slip of drawing, and costs
/// nothing.
constexpr double least_corner = 0.01;

}  // namespace

bool Sled::face(double way, RideLog& log) {
    const double past = way > 0 ? slide_.s - rideway().own_to : rideway().own_from - slide_.s;
    if (past >= 0) {
        const Result<RidePiecePointer> next = log.map.neighbour(*piece_, way);
        if (!next) log.outcome = next.error();
        if (next && *next) {
            const Vec2 here =
                rideway().track.pose_at(rideway().track.location_at(slide_.s)).position +
                (piece_->origin() - (*next)->origin());
            piece_ = *next;
            const double seam = way > 0 ? rideway().own_from : rideway().own_to;
            const double s = past > 0 ? rideway().track.nearest(here, seam + way * past)->s : seam;
            slide_.s = way > 0 ? std::max(s, seam) : std::min(s, seam);
            segment_ = rideway().segment_beyond(slide_.s, -way).value_or(0);
        }
    }
    const double s = rideway().ready_to_go(slide_.s, way);
    const std::optional<std::size_t> segment = rideway().segment_beyond(s, way);
    if (!segment) return false;
    slide_.s = s;
    segment_ = *segment;
    way_ = way;
    return true;
}

bool Sled::halts_on_brink(RideLog& log) {
    const double slowing = -way_ * slide().acceleration(slide().spot(slide_.s), slide_.speed);
    if (!(square(slide_.speed) < slowing * tolerance() / 8)) return false;
    halt(log);
    return true;
}

void Sled::pass_knot(RideLog& log) {
    Sled ahead = *this;
    if (ahead.face(way_, log)) {
        round_corner(ahead, log);
    } else if (!halts_on_brink(log)) {
        take_off(slide().spot(slide_.s).tangent * slide_.speed, Leaving::edge, log);
    }
}

void Sled::round_corner(const Sled& ahead, RideLog& log) {
    const RideSpot before = slide().spot(slide_.s);
    const RideSpot after = ahead.slide().spot(ahead.slide_.s);
    const double turn = norm(after.tangent - before.tangent);
    // Where the ground turns right back, hollow flanks make a spike and bulging ones a slot.
    const bool is_hollow =
        turn > 2 - 1e-6 ? before.hollowness < 0 : way_ * dot(after.tangent, before.normal) > 0;
    if (!is_hollow && turn > least_corner && halts_on_brink(log)) return;
    if (!is_hollow && turn > 1e-6 && take_off_unless_slight(Leaving::edge, log)) return;

    const double clings_until = clings_until_;
    *this = ahead;
    clings_until_ = clings_until;
    if (is_hollow && turn > least_corner) {
        strike(EventKind::hit, before.tangent * slide_.speed, log);
    } else if (slide_.speed == 0) {
        halt(log);
    }
}

void Sled::set_off(RideLog& log) {
    if (slide_.speed == 0) {
        halt(log);
    } else {
        way_ = std::copysign(1, slide_.speed);
        state_ = RiderState::ride;
    }
}

void Sled::strike(EventKind kind, Vec2 velocity, RideLog& log) {
    const Vec2 tangent = slide().spot(slide_.s).tangent;
    // A corner cannot send it back the way it came, but a landing can go either way.
    const double along =
        kind == EventKind::hit ? way_ * dot(velocity, tangent) : std::abs(dot(velocity, tangent));
    slide_.speed = along > 1e-9 * velocity.length() ? dot(velocity, tangent) : 0;
    raise(kind, tangent * slide_.speed, log);
    log.events.back().angle = math::atan2(std::abs(cross(velocity, tangent)), along);
    log.events.back().speed_lost = std::max(0.0, velocity.length() - std::abs(slide_.speed));
    state_ = RiderState::ride;
    set_off(log);
}

bool Sled::start_toward(double way, RideLog& log) {
    const double least = 1e-9 * (norm(forces_.gravity) + std::abs(forces_.push));
    const Slide own(rideway(), segment_, way, forces_);
    const RideSpot stand = own.spot(slide_.s);
    const bool is_borne = own.bears(stand);
    if (is_borne && way * own.acceleration(stand, 0) <= least) return false;

    Sled going = *this;
    const bool goes_on = going.face(way, log);
    const RideSpot ahead = going.slide().spot(going.slide_.s);
    if (goes_on && going.slide().bears(ahead)) {
        if (way * going.slide().acceleration(ahead, 0) <= least) return false;
        *this = going;
        state_ = RiderState::ride;
        return true;
    }
    const bool is_brink = !goes_on || way * dot(ahead.tangent, forces_.gravity) > 0;
    if (!is_borne || !is_brink) return false;
    // It drops from just beyond the edge.
    *this = going;
    take_off({}, Leaving::face, log);
    if (!goes_on) fall_ = {stand.position + stand.tangent * (way * 1e-4 * tolerance()), {}};
    return true;
}

void Sled::halt(RideLog& log) {
    const Vec2 here = piece_->origin() + slide().spot(slide_.s).position;
    const bool has_settled = last_halt_ && last_halt_->distance_to(here) < tolerance() / 8;
    last_halt_ = here;
    slide_.speed = 0;
    if (!has_settled && (start_toward(way_, log) || start_toward(-way_, log))) return;

    // In a corner it stands on the floor, not on the wall.
    const auto is_borne = [](const Sled& sled) {
        return sled.slide().bears(sled.slide().spot(sled.slide_.s));
    };
    for (const double way : {-way_, way_}) {
        Sled beside = *this;
        const bool is_floor =
            !is_borne(*this) && beside.face(way, log) && is_borne(beside) &&
            way * dot(beside.slide().spot(beside.slide_.s).tangent, slide().spot(slide_.s).normal) >
                0;
        if (is_floor) *this = beside;
    }
    if (!is_borne(*this) && !has_settled) {
        take_off({}, Leaving::face, log);
        return;
    }
    if (state_ != RiderState::rest) raise(EventKind::rest, {}, log);
    state_ = RiderState::rest;
}

void Sled::land(RideLog& log) {
    const Touchdown touchdown = std::move(fall_stride_.touchdown);
    fall_stride_ = {};
    piece_ = touchdown.piece;
    surface_ = touchdown.surface;
    clings_until_ = -never;

    // On a knot, it lands on whichever side faces it more squarely.
    double closing = -never;
    for (const double way : {1, -1}) {
        const double s = rideway().ready_to_go(touchdown.s, way);
        const std::optional<std::size_t> segment = rideway().segment_beyond(s, way);
        if (!segment) continue;
        const RideSpot spot = Slide(rideway(), *segment, way, forces_).spot(s);
        if (-dot(fall_.velocity, spot.normal) <= closing) continue;
        closing = -dot(fall_.velocity, spot.normal);
        slide_.s = s;
        segment_ = *segment;
    }
    strike(EventKind::land, fall_.velocity, log);
}

Fall Sled::fall_with(Vec2 velocity, Leaving leaving) const {
    const RideSpot spot = slide().spot(slide_.s);
    const double low = rideway().knots[segment_];
    const double high = rideway().knots[segment_ + 1];
    const double hair = 1e-7 * tolerance() + 1e-12 * norm(spot.position) + 1e-13 * (high - low);
    // It starts a little way from a corner, where a wall may lean over it.
    const double margin = leaving == Leaving::edge ? 0 : std::min(1000 * hair, (high - low) / 2);
    const RideSpot clear = slide().spot(confine(slide_.s, low + margin, high - margin));
    const Vec2 lift = clear.position + clear.normal * hair - spot.position;
    // Beside a wall it never gets any further from it, so the lift must last.
    if (std::abs(dot(forces_.gravity, spot.normal)) < 1e-6 * norm(forces_.gravity)) {
        return {spot.position + lift, velocity};
    }
    return {spot.position, velocity, lift, dot(forces_.gravity, spot.normal) > 0};
}

void Sled::take_off(Vec2 velocity, Leaving leaving, RideLog& log) {
    raise(EventKind::takeoff, velocity, log);
    fall_ = fall_with(velocity, leaving);
    state_ = RiderState::fly;
}

bool Sled::take_off_unless_slight(Leaving leaving, RideLog& log) {
    const Vec2 velocity = slide().spot(slide_.s).tangent * slide_.speed;
    if (slide().is_wall(slide().spot(slide_.s))) {
        take_off(velocity, leaving, log);
        return true;
    }
    const auto hop = slight_hop(fall_with(velocity, leaving), *piece_, rideway(), forces_, log.map);
    log.effort.spent += 16 * stride_effort;
    if (!hop) {
        log.outcome = hop.error();
    } else if (*hop) {
        clings_until_ = time_.value + **hop;
    } else {
        take_off(velocity, leaving, log);
    }
    return state_ == RiderState::fly;
}

}  // namespace wend::detail

#include "terrain/ride/sled.hpp"

#include <algorithm>
#include <wend/geometry/math.hpp>

namespace wend::detail {
namespace {

/// A hollow corner that turns by less than this many radians is a slip of drawing, and costs
/// nothing.
constexpr double least_corner = 0.01;
/// A stride costs about this many of the units that Effort counts.
constexpr std::uint64_t stride_effort = 4;

}  // namespace

Sled::Sled(RidePiecePointer piece, const RiderOptions& options)
    : options_(options),
      forces_{GroundData::of(piece->ground).up() * -options.gravity, options.friction, options.drag,
              options.push},
      piece_(std::move(piece)),
      surface_(options.cave ? *options.cave + 1 : 0) {}

Result<Sled> Sled::start(RidePiecePointer piece, const RiderOptions& options) {
    Sled sled(std::move(piece), options);
    const GroundData& ground = GroundData::of(sled.piece_->ground);
    const GroundSurface& surface = ground.surfaces[sled.surface_];
    const Rideway& way = sled.rideway();
    if (way.track.length() == 0)
        return Error(ErrorCode::bad_value, "radius", "the wheel does not fit in the cave");

    const double s = options.cave ? options.s : options.s - ground.options.context.start_s;
    const Pose pose = surface.track.pose_at(surface.track.location_at(s));
    sled.slide_ = {
        way.track.nearest(pose.position + surface.normal(pose.tangent) * options.radius)->s,
        options.speed};
    // On an end of the ground it stands on the top, not on the side.
    const double inward = s < surface.track.length() / 2 ? 1 : -1;
    const auto knot =
        std::ranges::lower_bound(way.knots, sled.slide_.s - 1e-13 * way.track.length());
    if (*knot < sled.slide_.s + 1e-13 * way.track.length()) sled.slide_.s = *knot;
    sled.segment_ = way.segment_beyond(sled.slide_.s, inward)
                        .value_or(way.segment_beyond(sled.slide_.s, -inward).value_or(0));
    return sled;
}

double Sled::stride_seconds() const {
    if (state_ == RiderState::rest) return never;
    return state_ == RiderState::fly ? fall_stride_.seconds : slide_stride_.seconds;
}

double Sled::spin_for(double distance) const {
    return options_.radius > 0 ? -rideway().air_side * distance / options_.radius : 0;
}

void Sled::run_until(double time, RideLog& log) {
    while (time_.value + stride_seconds() <= horizon(time) && !log.has_failed()) {
        log.effort.spent += stride_effort;
        end_stride(log);
        plan(log);
    }
}

void Sled::plan(RideLog& log) {
    if (state_ == RiderState::ride) {
        slide_stride_ = slide().plan(slide_, time_.value <= clings_until_);
    } else if (state_ == RiderState::fly) {
        const Result<FallStride> stride = plan_fall(fall_, *piece_, forces_, log.map);
        if (stride) {
            fall_stride_ = *stride;
        } else {
            log.outcome = stride.error();
        }
    }
}

void Sled::end_stride(RideLog& log) {
    time_ = time_.plus(stride_seconds());
    if (state_ == RiderState::fly) {
        spin_ += spin_for(slide_.speed * fall_stride_.seconds);
        fall_ = fall_stride_.after(fall_, fall_stride_.seconds);
        if (fall_stride_.touchdown.piece) land(log);
        return;
    }
    if (slide_stride_.why == SlideStride::End::hairpin) {
        Sled ahead = *this;
        ahead.slide_ = slide_stride_.end;
        round_corner(ahead, log);
        return;
    }
    spin_ += spin_for(slide_stride_.end.s - slide_.s);
    slide_ = slide_stride_.end;
    if (slide_stride_.why == SlideStride::End::knot) pass_knot(log);
    if (slide_stride_.why == SlideStride::End::halt) halt(log);
    if (slide_stride_.why == SlideStride::End::lift) take_off_unless_slight(log);
}

void Sled::cut_stride(double time) {
    const double seconds = std::max(0.0, time - time_.value);
    time_ = {std::max(time, time_.value), 0};
    if (seconds == 0) return;
    if (state_ == RiderState::fly) {
        // The lift stays, as it may not yet be clear of the ground.
        const Vec2 lift = fall_.lift;
        spin_ += spin_for(slide_.speed * seconds);
        fall_ = fall_stride_.after(fall_, seconds);
        fall_.lift = lift;
    } else if (state_ == RiderState::ride) {
        const SlideState now = slide().after(slide_, seconds);
        spin_ += spin_for(now.s - slide_.s);
        slide_ = {confine(now.s, rideway().knots[segment_], rideway().knots[segment_ + 1]),
                  now.speed};
    }
}

void Sled::raise(EventKind kind, Vec2 velocity, RideLog& log) const {
    const RideSpot spot = slide().spot(slide_.s);
    log.events.push_back({time_.value, kind, piece_->origin() + spot.position, velocity + Vec2{},
                          spot.normal + Vec2{}});
}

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

void Sled::pass_knot(RideLog& log) {
    Sled ahead = *this;
    if (ahead.face(way_, log)) {
        round_corner(ahead, log);
    } else {
        take_off(slide().spot(slide_.s).tangent * slide_.speed, log);
    }
}

void Sled::round_corner(const Sled& ahead, RideLog& log) {
    const RideSpot before = slide().spot(slide_.s);
    const RideSpot after = ahead.slide().spot(ahead.slide_.s);
    const double turn = norm(after.tangent - before.tangent);
    // Where the ground turns right back, hollow flanks make a spike and bulging ones a slot.
    const bool is_hollow =
        turn > 2 - 1e-6 ? before.hollowness < 0 : way_ * dot(after.tangent, before.normal) > 0;
    if (!is_hollow && turn > 1e-6 && take_off_unless_slight(log)) return;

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
    } else if (face(std::copysign(1, slide_.speed), log)) {
        state_ = RiderState::ride;
    } else {
        take_off(slide().spot(slide_.s).tangent * slide_.speed, log);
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

void Sled::halt(RideLog& log) {
    const Vec2 here = piece_->origin() + slide().spot(slide_.s).position;
    const bool has_settled = last_halt_ && last_halt_->distance_to(here) < tolerance() / 8;
    last_halt_ = here;
    slide_.speed = 0;

    bool is_borne = false;
    for (const double way : {way_, -way_}) {
        Sled going = *this;
        if (!going.face(way, log)) continue;
        const RideSpot spot = going.slide().spot(going.slide_.s);
        if (going.slide().lets_go(spot, 0)) continue;
        is_borne = true;
        // On the brink of a drop, it goes over only if the ground that it stands on sends it.
        const double least = 1e-9 * (norm(forces_.gravity) + std::abs(forces_.push));
        const Slide own(rideway(), segment_, way, forces_);
        const RideSpot stand = own.spot(slide_.s);
        const bool is_held = !own.lets_go(stand, 0) && way * own.acceleration(stand, 0) <= least;
        if (has_settled || is_held || way * going.slide().acceleration(spot, 0) <= least) continue;
        *this = going;
        state_ = RiderState::ride;
        return;
    }
    if (!is_borne && !has_settled) {
        take_off({}, log);
        return;
    }
    // In a corner it rests on the floor, not on the wall.
    Sled behind = *this;
    const auto support = [](const Sled& sled) {
        return sled.slide().support(sled.slide().spot(sled.slide_.s), 0);
    };
    if (behind.face(-way_, log) && support(behind) > support(*this)) *this = behind;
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

Fall Sled::fall_with(Vec2 velocity) const {
    const RideSpot spot = slide().spot(slide_.s);
    const double low = rideway().knots[segment_];
    const double high = rideway().knots[segment_ + 1];
    const double hair = 1e-7 * tolerance() + 1e-12 * norm(spot.position) + 1e-13 * (high - low);
    // It starts a little way from a corner, where a wall may lean over it, unless it is running
    // straight off that end.
    const double margin = std::min(1000 * hair, (high - low) / 2);
    const double along = dot(velocity, spot.tangent);
    const bool is_level = std::abs(dot(velocity, spot.normal)) < 1e-9 * std::abs(along);
    const RideSpot clear =
        slide().spot(confine(slide_.s, is_level && along < 0 ? low : low + margin,
                             is_level && along > 0 ? high : high - margin));
    return {spot.position, velocity, clear.position + clear.normal * hair - spot.position,
            dot(forces_.gravity, spot.normal) > 0};
}

void Sled::take_off(Vec2 velocity, RideLog& log) {
    raise(EventKind::takeoff, velocity, log);
    fall_ = fall_with(velocity);
    state_ = RiderState::fly;
}

bool Sled::take_off_unless_slight(RideLog& log) {
    const Vec2 velocity = slide().spot(slide_.s).tangent * slide_.speed;
    const auto hop = slight_hop(fall_with(velocity), *piece_, rideway(), forces_, log.map);
    log.effort.spent += 16 * stride_effort;
    if (!hop) {
        log.outcome = hop.error();
    } else if (*hop) {
        clings_until_ = time_.value + **hop;
    } else {
        take_off(velocity, log);
    }
    return state_ == RiderState::fly;
}

void Sled::kick(Vec2 velocity, RideLog& log) {
    if (state_ == RiderState::fly) {
        fall_.velocity = fall_.velocity + velocity;
        return;
    }
    const RideSpot spot = slide().spot(slide_.s);
    const double upward = dot(velocity, spot.normal);
    slide_.speed += dot(velocity, spot.tangent);
    last_halt_.reset();
    if (upward > 1e-9 * velocity.length()) {
        take_off(spot.tangent * slide_.speed + spot.normal * upward, log);
    } else {
        set_off(log);
    }
}

void Sled::obey(const RiderCommand& command, double time, RideLog& log) {
    using Kind = RiderCommand::Kind;
    if (command.kind == Kind::jump && state_ == RiderState::fly) return;
    cut_stride(time);
    if (command.kind == Kind::push) forces_.push = command.amount;
    if (command.kind == Kind::dive || command.kind == Kind::end_dive) {
        const double weight = command.kind == Kind::dive ? options_.dive : 1;
        forces_.gravity = GroundData::of(piece_->ground).up() * (-options_.gravity * weight);
    }
    clings_until_ = -never;
    if (command.kind == Kind::jump) {
        kick(slide().spot(slide_.s).normal * command.amount, log);
    } else {
        kick(command.kind == Kind::kick ? command.velocity : Vec2{}, log);
    }
    plan(log);
}

double Sled::ground_distance(const RideSpot& spot) const {
    const GroundData& ground = GroundData::of(piece_->ground);
    const auto nearest =
        ground.surfaces[surface_].track.nearest(spot.position - spot.normal * options_.radius);
    return (surface_ == 0 ? ground.options.context.start_s : 0) + (nearest ? nearest->s : 0);
}

Vec2 Sled::position(double time) const {
    Sled now = *this;
    now.cut_stride(time);
    return piece_->origin() + (state_ == RiderState::fly ? now.fall_.position
                                                         : now.slide().spot(now.slide_.s).position);
}

RiderSnapshot Sled::snapshot(double time) const {
    Sled now = *this;
    now.cut_stride(time);
    const RideSpot spot = now.slide().spot(now.slide_.s);
    const bool flies = state_ == RiderState::fly;
    const Vec2 velocity = flies ? now.fall_.velocity : spot.tangent * now.slide_.speed;
    const Vec2 facing = flies && velocity != Vec2{} ? velocity * way_ : spot.tangent;
    return {.position = piece_->origin() + (flies ? now.fall_.position : spot.position),
            .velocity = velocity + Vec2{},
            .state = state_,
            .angle = facing.angle(),
            .spin = now.spin_ + 0,
            .normal = spot.normal + Vec2{},
            .s = ground_distance(spot)};
}

}  // namespace wend::detail

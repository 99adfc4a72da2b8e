// A rider's strides, commands and snapshots.

#include "terrain/ride/sled.hpp"

#include <algorithm>

namespace wend::detail {

Sled::Sled(RidePiecePointer piece, const RiderOptions& options)
    : options_(options),
      forces_{GroundData::of(piece->ground).up() * -options.gravity, options.friction, options.drag,
              options.push},
      piece_(std::move(piece)),
      surface_(options.cave ? *options.cave + 1 : 0) {}

Result<Sled> Sled::start(RidePiecePointer piece, const RiderOptions& options, double s_origin) {
    Sled sled(std::move(piece), options);
    sled.s_origin_ = s_origin;
    const GroundData& ground = GroundData::of(sled.piece_->ground);
    const GroundSurface& surface = ground.surfaces[sled.surface_];
    const Rideway& way = sled.rideway();
    if (way.track.length() == 0) {
        return Error(ErrorCode::bad_value, "radius", "the wheel does not fit in the cave");
    }

    const double s =
        options.cave ? options.s : options.s + (s_origin - ground.options.context.start_s);
    const double slack = sled.tolerance();
    if (!surface.track.path().closed && (s < -slack || s > surface.track.length() + slack)) {
        return Error(ErrorCode::bad_value, "s",
                     to_text(options.s) + (s < 0 ? " is before the start of the ground"
                                                 : " is past the end of the ground, at " +
                                                       to_text(surface.track.length())));
    }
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
    if (slide_stride_.why == SlideStride::End::lift) take_off_unless_slight(Leaving::face, log);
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
        take_off(spot.tangent * slide_.speed + spot.normal * upward, Leaving::face, log);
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
    return (surface_ == 0 ? ground.options.context.start_s - s_origin_ : 0) +
           (nearest ? nearest->s : 0);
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

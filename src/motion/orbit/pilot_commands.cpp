// What commands do to an orbiter.

#include <wend/shaping/shapes.hpp>

#include "motion/orbit/pilot.hpp"
#include "track/track_data.hpp"

namespace wend::detail {

void Pilot::obey(const OrbiterCommand& command, double time, FlightLog& log) {
    using Input = OrbiterCommand::Kind;
    if (has_stopped() && command.kind != Input::set_velocity && command.kind != Input::reel) return;
    now_ = std::max(now_, time);
    switch (command.kind) {
        case Input::press: press(command.anchor, now_, log); break;
        case Input::release:
            if (anchor_) let_go(now_, log);
            break;
        case Input::leave:
            if (is_on_track()) let_go(now_, log);
            break;
        case Input::reel:
            rules_.reel.speed = command.speed;
            if (leg_.swing) begin(state_, orbit_after(elapsed(now_), command.speed), log);
            break;
        case Input::set_velocity: set_velocity(command.velocity, now_, log); break;
        case Input::join: join(*command.track, command.approach, now_, log); break;
        case Input::place:
            let_go(now_, log);
            ride(OrbiterState::follow, *command.track, command.approach.s.value_or(0), now_, log);
            inside_ = leg_.at(0).position;
            if (walls_ == WallsAre::behind_it) walls_ = WallsAre::harmful;
            break;
    }
}

void Pilot::part(double elapsed, FlightLog& log) {
    if (state_ == OrbiterState::orbit) {
        raise(EventKind::release, elapsed, log);
        if (rules_.wall_grace) grace_end_ = now_ + *rules_.wall_grace;
    }
    if (is_on_track()) raise(EventKind::leave, elapsed, log);
    anchor_.reset();
    goal_.reset();
    hook_time_ = never;
}

void Pilot::let_go(double time, FlightLog& log) {
    if (has_stopped()) return;
    now_ = std::max(now_, time);
    const FlightLeg line = line_after(elapsed(now_));
    if (leg_.swing && rules_.sling) speed_ = line.velocity.length();
    part(elapsed(now_), log);
    if (leg_.is_line()) {
        state_ = OrbiterState::fly;
    } else {
        begin(OrbiterState::fly, line, log);
    }
}

Flyer Pilot::flyer_at(double time) const {
    Flyer flyer{.line = line_after(elapsed(time)), .radius = radius_};
    flyer.line.starts_clear = leg_.starts_clear && elapsed(time) == 0;
    flyer.is_outside = walls_ == WallsAre::behind_it;
    flyer.inside = walls_ == WallsAre::harmful ? flyer.line.origin : inside_;
    if (walls_ == WallsAre::harmless) {
        flyer.grace_left = leg_.swing ? rules_.wall_grace.value_or(0) : grace_end_ - time;
    }
    return flyer;
}

std::optional<HookForecast> Pilot::predict_hook(double time) const {
    if (has_stopped()) return std::nullopt;
    const auto plan = plan_hook(*arena_, rules_, flyer_at(time), {});
    return plan && plan->orbit.radius >= tolerance() ? plan : std::nullopt;
}

void Pilot::press(std::optional<std::uint32_t> named, double time, FlightLog& log) {
    if (anchor_) return;
    const auto plan = plan_hook(*arena_, rules_, flyer_at(time), named);
    if (!plan) {
        anchor_ = named;
        raise(EventKind::miss, elapsed(time), log);
        anchor_.reset();
        return;
    }
    let_go(time, log);
    state_ = OrbiterState::approach;
    anchor_ = plan->anchor;
    hook_time_ = plan->time > horizon(time) ? plan->time : time;
}

void Pilot::set_velocity(Vec2 velocity, double time, FlightLog& log) {
    FlightLeg line = line_after(elapsed(time));
    if (has_stopped()) {
        line.origin = last_clear_;
        line.starts_clear = true;
        close_bounces_ = 0;
    }
    line.velocity = velocity;
    if (velocity != Vec2{}) line.heading = velocity.normalized();
    speed_ = velocity.length();
    part(elapsed(time), log);
    begin(OrbiterState::fly, line, log);
}

void Pilot::join(const Track& track, const Approach& approach, double time, FlightLog& log) {
    const FlightLeg line = line_after(elapsed(time));
    const double radius =
        approach.turn_radius.value_or(std::max(line.velocity.length() / 4, 100 * tolerance()));
    double s = approach.s.value_or(0);
    if (const auto nearest = track.nearest(line.origin); nearest && !approach.s) {
        s = nearest->s + nearest->gap + 3 * radius;
    }
    const Pose goal = track.pose_at(s);
    Result<Path> path = turn_between({line.origin, line.heading}, {goal.position, goal.tangent},
                                     radius, tolerance());
    const Result<Track> curve =
        path ? bake(std::move(*path), {.tolerance = tolerance()}) : path.error();
    if (!curve) {
        log.events.push_back({.time = now_, .kind = EventKind::miss, .position = line.origin});
        return;
    }
    let_go(time, log);
    ride(OrbiterState::join, *curve, 0, time, log);
    leg_.heading = line.heading;
    goal_ = track;
    goal_s_ = s;
}

void Pilot::ride(OrbiterState state, const Track& track, double s, double time, FlightLog& log) {
    s = TrackData::of(track).on_track(s);
    const bool loops = track.path().closed && track.length() > 0;
    const double left = track.length() - s;
    const double seconds_left = left > 0 ? left / speed_ : 0;
    const std::span<const Marker> markers = track.markers();
    next_marker_ = static_cast<std::uint64_t>(std::ranges::lower_bound(markers, s, {}, &Marker::s) -
                                              markers.begin());
    goal_.reset();
    begin(state,
          {.start = time,
           .duration = loops ? never : seconds_left,
           .heading = track.length() > 0 ? track.pose_at(s).tangent
                                         : leg_.direction(leg_.at(elapsed(time))),
           .rail = Rail{track, {.speed = speed_, .wrap = loops ? Wrap::loop : Wrap::once, .s = s}}},
          log);
}

}  // namespace wend::detail

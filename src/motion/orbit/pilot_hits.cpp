// What hits do to an orbiter.

#include "motion/orbit/pilot.hpp"

namespace wend::detail {
namespace {

constexpr int bounces_when_wedged = 16;

}  // namespace

void Pilot::hit(const Contact& contact, FlightLog& log) {
    const Solid& solid = contact.solid;
    if (solid.fences && walls_ == WallsAre::behind_it) {
        // Back inside. A moment's grace takes it clear of the line.
        walls_ = WallsAre::harmless;
        grace_end_ = now_ + tolerance() / leg_.top_speed(contact.order.elapsed);
        search_from(contact.order.elapsed);
        return;
    }
    log.events.push_back({now_, EventKind::hit, solid.part, solid.index, solid.name,
                          leg_.at(contact.order.elapsed).position, contact.point, contact.normal});
    if (solid.on_hit == OnHit::report) {
        reported_ = contact.order;
        last_report_ = now_;
        is_searched_ = false;
    } else if (solid.on_hit == OnHit::bounce) {
        bounce(contact, log);
    } else {
        stop(contact, log);
    }
}

/// A point has no size to keep it on its own side of a line. It goes on from a hair further back,
/// since a hair to the side might be behind the next wall of a corner.
Vec2 Pilot::clear_of(const Contact& contact) const {
    const double elapsed = contact.order.elapsed;
    const MovingPoint ball = leg_.at(elapsed);
    const double hair =
        rounding_near(ball.position, tolerance()) + rounding_near(contact.solid.at, tolerance());
    const double gap = dot(ball.position - contact.point, contact.normal);
    const double closing = -dot(ball.velocity, contact.normal);
    if (!contact.solid.is_line() || std::abs(gap) > tolerance() || radius_ > hair) {
        return ball.position;
    }

    const double seconds = (4 * hair - gap) / closing;
    const bool can_back_up = closing > 0 && (seconds <= elapsed || leg_.starts_clear) &&
                             seconds * norm(ball.velocity) < tolerance() / 10;
    return can_back_up ? leg_.at(std::max(0.0, elapsed - seconds)).position
                       : ball.position + contact.normal * (4 * hair - gap);
}

void Pilot::bounce(const Contact& contact, FlightLog& log) {
    const Vec2 clear = clear_of(contact);
    close_bounces_ = clear.distance_to(last_clear_) < tolerance() ? close_bounces_ + 1 : 1;
    last_clear_ = clear;
    if (close_bounces_ >= bounces_when_wedged) {
        stop(contact, log);
        return;
    }

    const double elapsed = contact.order.elapsed;
    const Vec2 carried = contact.solid.center(now_).velocity;
    const Vec2 incoming = leg_.at(elapsed).velocity;
    const double closing = std::max(0.0, -dot(incoming - carried, contact.normal));
    const Vec2 mirrored = incoming + contact.normal * (2 * closing);

    FlightLeg line = line_after(elapsed);
    speed_ = state_ == OrbiterState::orbit && rules_.sling ? incoming.length() : speed_;
    line.heading = mirrored.normalized();
    // An anchor that is faster than the orbiter knocks it along.
    if (!(dot(line.heading * speed_ - carried, contact.normal) > 0)) speed_ = mirrored.length();
    line.origin = clear;
    line.velocity = line.heading * speed_;
    line.starts_clear = true;
    if (state_ == OrbiterState::approach) raise(EventKind::miss, elapsed, log);
    part(elapsed, log);
    begin(OrbiterState::fly, line, log);
}

void Pilot::stop(const Contact& contact, FlightLog& log) {
    last_clear_ = clear_of(contact);
    FlightLeg rest = line_after(contact.order.elapsed);
    rest.velocity = {};
    anchor_.reset();
    goal_.reset();
    hook_time_ = never;
    grace_end_ = never;
    if (walls_ == WallsAre::harmless) walls_ = WallsAre::harmful;
    const bool has_finished = contact.solid.part == ArenaPart::finish_line;
    begin(has_finished ? OrbiterState::finished : OrbiterState::stopped, rest, log);
}

void Pilot::end_grace(FlightLog& log) {
    const double at = elapsed(grace_end_);
    grace_end_ = never;
    walls_ = WallsAre::harmful;
    search_from(at);

    const Vec2 position = leg_.at(at).position;
    const std::optional<Solid> fence = fence_between(*arena_, inside_, position);
    if (!fence) return;
    const Vec2 across = fence->along.perpendicular();
    const Vec2 inward = dot(inside_ - fence->at, across) > 0 ? across : -across;
    hit({{at, fence->on_hit != OnHit::report, fence->rank()},
         *fence,
         nearest_on_line(*fence, position),
         inward + Vec2{}},
        log);
    if (dot(leg_.at(elapsed(now_)).position - fence->at, inward) <= 0) walls_ = WallsAre::behind_it;
}

}  // namespace wend::detail

// A disc has one surface. A line has two faces, and for a ball of any size two round ends. Against
// a surface that stands still, lines and circles are solved in closed form. The rest is marched, by
// steps too short to close the gap.

#include "motion/orbit/contact.hpp"

#include <wend/geometry/math.hpp>

#include "geometry/polynomial.hpp"

namespace wend::detail {
namespace {

/// The places at which the ball's centre touches part of a solid.
struct Surface {
    Vec2 origin{};
    double offset = 0;
    std::optional<Vec2> normal{};  ///< Of a face, which is `offset` from the line through `origin`.
    // The part that counts, by distance along the solid.
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
};

class ContactSearch {
public:
    ContactSearch(const Passage& passage, const Solid& solid, bool is_firm, Effort& effort)
        : passage_(passage),
          leg_(passage.leg),
          solid_(solid),
          is_firm_(is_firm),
          effort_(effort),
          speed_(leg_.top_speed(passage.to) +
                 (solid.rail != nullptr ? solid.rail->top_speed(leg_.start + passage.from) : 0)),
          rounding_(rounding_near(leg_.pivot(passage.from).position, passage.tolerance) +
                    rounding_near(solid.at, passage.tolerance)) {}

    std::optional<Contact> run() {
        const double reach = passage_.radius + solid_.radius;
        if (speed_ == 0 || (reach == 0 && !solid_.is_line())) return std::nullopt;
        const bool is_thin = reach <= rounding_;
        const bool is_sure = is_firm_ && is_thin && leg_.starts_clear && passage_.from == 0;
        earliest_ = is_sure ? 0 : passage_.from - rounding_ / speed_;
        if (is_firm_ && !is_thin) look_for_overlap(reach);

        if (!solid_.is_line()) {
            search({.origin = solid_.at, .offset = reach});
            return found_;
        }
        const Vec2 across = solid_.along.perpendicular();
        for (const Vec2 normal : {across, -across}) {
            search({solid_.at, is_thin ? 0 : reach, normal, -rounding_, solid_.length + rounding_});
        }
        if (!is_thin) {
            search({.origin = solid_.at, .offset = reach, .high = 0});
            search({.origin = solid_.at + solid_.along * solid_.length,
                    .offset = reach,
                    .low = solid_.length});
        }
        return found_;
    }

private:
    /// The ball as seen from a surface's origin, which moves if the solid does.
    [[nodiscard]] MovingPoint relative(const Surface& surface, double elapsed) const {
        const MovingPoint ball = leg_.at(elapsed);
        if (solid_.rail == nullptr) return {ball.position - surface.origin, ball.velocity};
        const MovingPoint center = solid_.rail->at(leg_.start + elapsed);
        return {ball.position - center.position, ball.velocity - center.velocity};
    }

    [[nodiscard]] double gap(const Surface& surface, double elapsed) const {
        const Vec2 offset = relative(surface, elapsed).position;
        return (surface.normal ? dot(offset, *surface.normal) : norm(offset)) - surface.offset;
    }

    /// Keeps the touch if it counts, and returns whether it does.
    bool offer(const Surface& surface, double elapsed) {
        const HitOrder order{is_firm_ ? std::max(elapsed, passage_.from) : elapsed, is_firm_,
                             solid_.rank()};
        if (!(elapsed >= earliest_ && elapsed <= passage_.to)) return false;
        if (!is_firm_ && order <= passage_.reported) return false;

        const MovingPoint seen = relative(surface, order.elapsed);
        const Vec2 position = leg_.at(order.elapsed).position;
        const double along = dot(position - solid_.at, solid_.along);
        if (along < surface.low || along > surface.high) return false;
        const Vec2 normal = surface.normal.value_or(seen.position.normalized());
        if (is_firm_ && !(dot(seen.velocity, normal) < -1e-12 * speed_)) return false;

        if (found_ && found_->order <= order) return true;
        const Vec2 point = solid_.is_line() ? nearest_on_line(solid_, position)
                                            : solid_.center(leg_.start + order.elapsed).position +
                                                  normal * solid_.radius;
        found_ = Contact{order, solid_, point, normal + Vec2{}};
        return true;
    }

    void look_for_overlap(double reach) {
        const Vec2 position = leg_.at(passage_.from).position;
        const Surface core{solid_.is_line() ? nearest_on_line(solid_, position) : solid_.at};
        const double distance = gap(core, passage_.from);
        if (distance > 0 && distance <= reach) offer(core, passage_.from);
    }

    void search(const Surface& surface) {
        if (solid_.rail == nullptr && leg_.is_line()) {
            solve_line(surface);
        } else if (solid_.rail == nullptr && leg_.is_circle()) {
            solve_circle(surface);
        } else {
            march(surface);
        }
    }

    void solve_line(const Surface& surface) {
        if (surface.normal) {
            const double closing = -dot(leg_.velocity, *surface.normal);
            if (closing > 0) offer(surface, gap(surface, 0) / closing);
            return;
        }
        const Vec2 direction = leg_.velocity / speed_;
        const Vec2 to_center = surface.origin - leg_.origin;
        const double aside = std::abs(cross(direction, to_center));
        if (aside >= surface.offset) return;
        const double half_chord = std::sqrt((surface.offset - aside) * (surface.offset + aside));
        offer(surface, (dot(direction, to_center) - half_chord) / speed_);
    }

    void solve_circle(const Surface& surface) {
        const Swing& swing = *leg_.swing;
        const double r = swing.radius;
        const Vec2 to_origin = surface.origin - leg_.origin;
        // The circle is inside the surface within `half` radians of the arm's deepest direction.
        double half = 0;
        if (surface.normal) {
            const double depth = -dot(to_origin, *surface.normal) - surface.offset;
            if (std::abs(depth) >= r) return;
            half = math::atan2(std::sqrt((r - depth) * (r + depth)), depth);
        } else {
            const double nearest = std::abs(r - norm(to_origin));
            const double farthest = r + norm(to_origin);
            const double reach = surface.offset;
            if (nearest >= reach || farthest <= reach) return;
            half = 2 * math::atan2(std::sqrt((reach - nearest) * (reach + nearest)),
                                   std::sqrt((farthest - reach) * (farthest + reach)));
        }
        const double first = swing.time_to(surface.normal ? -*surface.normal : to_origin, half);
        const double period = math::tau / swing.rate_at(0);
        const double since = is_firm_ ? earliest_ : std::max(earliest_, passage_.reported.elapsed);
        const double lap = std::floor((since - first) / period);
        for (const double more : {0, 1, 2}) {
            if (offer(surface, first + (lap + more) * period)) return;
        }
    }

    void march(const Surface& surface) {
        const double tolerance = passage_.tolerance;
        double time = passage_.from == 0 ? earliest_ : passage_.from;
        double before = gap(surface, time);
        while (time < passage_.to && ++effort_.spent <= Effort::most) {
            const double stride =
                std::max(std::max(std::abs(before), tolerance) / speed_, 4e-16 * time);
            const double next = std::min(time + stride, passage_.to);
            const double after = gap(surface, next);
            if (after <= 0 && before > 0) {
                const auto touches = [&](double elapsed) { return gap(surface, elapsed) <= 0; };
                if (offer(surface, bisect(time, next, touches))) return;
            }
            // After a glancing bounce it may sink back in without ever having been seen outside.
            const bool is_sinking = after < before && after <= 0 && after > -2 * tolerance;
            if (is_firm_ && is_sinking && surface.offset > 2 * tolerance && offer(surface, next))
                return;
            time = next;
            before = after;
        }
    }

    const Passage& passage_;
    const FlightLeg& leg_;
    const Solid& solid_;
    bool is_firm_;
    Effort& effort_;
    double speed_;  ///< The most at which the gap can change.
    double rounding_;
    double earliest_ = 0;
    std::optional<Contact> found_;
};

}  // namespace

double rounding_near(Vec2 point, double tolerance) {
    return 1e-12 * (std::abs(point.x) + std::abs(point.y)) + 1e-8 * tolerance;
}

Vec2 nearest_on_line(const Solid& line, Vec2 point) {
    return line.at + line.along * confine(dot(point - line.at, line.along), 0, line.length);
}

std::optional<Contact> first_contact(const Passage& passage, const Solid& solid, bool is_firm,
                                     Effort& effort) {
    ++effort.spent;
    return ContactSearch(passage, solid, is_firm, effort).run();
}

}  // namespace wend::detail

#include "motion/orbit/hooking.hpp"

#include <limits>

#include "geometry/polynomial.hpp"

namespace wend::detail {
namespace {

/// The seconds until the flyer stops drawing nearer to the anchor.
double closest_approach(const FlightLeg& line, const Solid& anchor, double tolerance) {
    const double speed = line.velocity.length();
    const auto time_to_pass = [&](double elapsed) {
        const Vec2 ahead = anchor.center(line.start + elapsed).position - line.at(elapsed).position;
        return speed > 0 ? std::max(0.0, dot(ahead, line.velocity / speed) / speed) : 0;
    };
    if (anchor.rail == nullptr) return time_to_pass(0);

    const auto recedes = [&](double elapsed) {
        const MovingPoint center = anchor.center(line.start + elapsed);
        return dot(line.at(elapsed).position - center.position, line.velocity - center.velocity) >=
               0;
    };
    // Steps of a fiftieth of the distance between the two. Only a pair that run side by side for
    // very long come to the end of them.
    double elapsed = 0;
    for (int step = 0; step < 100'000 && !recedes(elapsed); ++step) {
        const double time = line.start + elapsed;
        if (anchor.rail->top_speed(time) == 0) return elapsed + time_to_pass(elapsed);
        const double distance = norm(anchor.center(time).position - line.at(elapsed).position);
        const double next =
            elapsed + std::max(distance / 50, tolerance) / (speed + anchor.rail->top_speed(time));
        if (recedes(next)) return bisect(elapsed, next, recedes);
        elapsed = next;
    }
    return elapsed;
}

class AnchorChoice {
public:
    AnchorChoice(const ArenaData& arena, const OrbitRules& rules, const Flyer& flyer)
        : arena_(arena),
          rules_(rules),
          flyer_(flyer),
          line_(flyer.line),
          tolerance_(arena.layout.tolerance),
          reach_squared_(rules.range ? square(*rules.range) : std::numeric_limits<double>::max()) {}

    std::optional<HookForecast> named(std::uint32_t index) {
        consider(arena_.anchor(index), false);
        return forecast();
    }

    std::optional<HookForecast> nearest() {
        arena_.visit_anchors(
            CorridorPlan::all, [&](const Box& box) { return gap_squared(box, line_.origin); },
            reach_squared_, [&](const Solid& anchor) { consider(anchor, false); });
        return forecast();
    }

    std::optional<HookForecast> best() {
        const auto cost = [&](const Box& box) {
            const bool may_suit = lead(corner_toward(box, line_.heading)) > 0 &&
                                  lead(corner_toward(box, -line_.heading)) <= clear_lead_;
            return may_suit ? gap_squared(box, line_.origin) : HUGE_VAL;
        };
        arena_.visit_anchors(
            arena_.corridor ? arena_.corridor->around(line_.origin, 64) : AnchorRun{}, cost,
            reach_squared_, [&](const Solid& anchor) { consider(anchor, true); });
        return forecast();
    }

private:
    [[nodiscard]] double lead(Vec2 point) const { return dot(point - line_.origin, line_.heading); }

    [[nodiscard]] double delay(const Solid& anchor) const {
        return rules_.hook == Hook::tangent ? closest_approach(line_, anchor, tolerance_) : 0;
    }

    void consider(const Solid& anchor, bool must_suit) {
        const double distance_squared = square(anchor.center(line_.start).position - line_.origin);
        if (distance_squared > reach_squared_) return;
        if (chosen_ && distance_squared == reach_squared_ && anchor.index > chosen_->index) return;
        if (must_suit && !suits(anchor)) return;
        chosen_ = anchor;
        reach_squared_ = distance_squared;
    }

    bool suits(const Solid& anchor) {
        const double ahead = lead(anchor.center(line_.start).position);
        if (ahead <= tolerance_ || ahead > clear_lead_) return false;
        const double passes = closest_approach(line_, anchor, tolerance_);
        const double gap =
            norm(anchor.center(line_.start + passes).position - line_.at(passes).position);
        if (gap < flyer_.radius + anchor.radius + tolerance_) return false;

        const double hooks = rules_.hook == Hook::tangent ? passes : 0;
        return is_clear_until(hooks) &&
               !fence_between(arena_, flyer_.inside, line_.at(hooks).position);
    }

    bool is_clear_until(double elapsed) {
        const double grace = std::min(flyer_.grace_left, elapsed);
        const WallsAre walls = flyer_.is_outside ? WallsAre::behind_it : WallsAre::harmful;
        return is_clear(0, grace, WallsAre::harmless) && is_clear(grace, elapsed, walls);
    }

    bool is_clear(double from, double to, WallsAre walls) {
        if (to <= from) return true;
        const auto danger = sweep(arena_, {line_, flyer_.radius, tolerance_, from, to, {}},
                                  {.walls = walls, .only_dangers = true}, effort_);
        // Nothing beyond a hit is worth a look.
        if (danger)
            clear_lead_ = std::min(clear_lead_, lead(line_.at(danger->order.elapsed).position));
        return !danger && !effort_.is_exhausted();
    }

    [[nodiscard]] std::optional<HookForecast> forecast() const {
        if (!chosen_) return std::nullopt;
        const double elapsed = delay(*chosen_);
        const Vec2 position = line_.at(elapsed).position;
        const Vec2 center = chosen_->center(line_.start + elapsed).position;
        return HookForecast{chosen_->index,
                            line_.start + elapsed,
                            position,
                            {center, center.distance_to(position)}};
    }

    const ArenaData& arena_;
    const OrbitRules& rules_;
    const Flyer& flyer_;
    const FlightLeg& line_;
    double tolerance_;
    double reach_squared_;
    double clear_lead_ = HUGE_VAL;
    Effort effort_;
    std::optional<Solid> chosen_;
};

}  // namespace

std::optional<HookForecast> plan_hook(const ArenaData& arena, const OrbitRules& rules,
                                      const Flyer& flyer, std::optional<std::uint32_t> named) {
    AnchorChoice choice(arena, rules, flyer);
    if (named) return choice.named(*named);
    return rules.choose == Choose::best ? choice.best() : choice.nearest();
}

}  // namespace wend::detail

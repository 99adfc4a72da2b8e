#include "motion/orbit/corridor.hpp"

#include "base/check.hpp"
#include "base/dice.hpp"
#include "base/text.hpp"
#include "geometry/box_math.hpp"

namespace wend::detail {
namespace {

constexpr double gaps_to_first_anchor = 2;
constexpr double stray_in_gaps = 0.15;
constexpr double stray_in_widths = 0.3;

}  // namespace

Status CorridorPlan::check(const Corridor& corridor) {
    WEND_TRY(check_share(corridor.difficulty, "difficulty"));
    WEND_TRY(check_positive(corridor.width, "width"));
    WEND_TRY(check_point(corridor.start, "start"));
    return check_direction(corridor.direction, "direction");
}

CorridorPlan::CorridorPlan(const Corridor& corridor)
    : seed_(corridor.seed),
      start_(corridor.start),
      along_(corridor.direction.normalized()),
      width_(corridor.width),
      gap_(width_ * mix(0.8, 0.5, corridor.difficulty)),
      radius_(width_ * mix(0.015, 0.05, corridor.difficulty)) {}

Circle CorridorPlan::anchor(std::uint32_t number) const {
    Dice dice(seed_, number);
    const double gaps = gaps_to_first_anchor + number + dice.between(-1, 1) * stray_in_gaps;
    double aside = dice.between(-1, 1);
    // Before the first anchor there is nothing to steer by.
    if (number == 0) aside = (aside + std::copysign(1, aside)) / 2;
    return {middle_at(gaps) + along_.perpendicular() * (aside * stray_in_widths * width_), radius_};
}

std::array<Wall, 3> CorridorPlan::walls(const Corridor& corridor) const {
    const Vec2 aside = along_.perpendicular() * (width_ / 2);
    const Vec2 back = start_ - along_ * width_;
    const Vec2 front = middle_at(2 * gaps_to_first_anchor + all.count);
    return {{{corridor.name + ".left", back + aside, front + aside, corridor.on_hit},
             {corridor.name + ".right", back - aside, front - aside, corridor.on_hit},
             {corridor.name + ".back", back + aside, back - aside, corridor.on_hit}}};
}

AnchorRun CorridorPlan::around(Vec2 point, std::uint32_t reach) const {
    const double abreast = dot(point - start_, along_) / gap_ - gaps_to_first_anchor + 0.5;
    const auto middle = static_cast<std::uint32_t>(confine(abreast, 0, all.count - reach - 1));
    const std::uint32_t first = middle - std::min(middle, reach);
    return {first, middle + reach + 1 - first};
}

Box CorridorPlan::bounds(AnchorRun run) const {
    const Vec2 first = middle_at(gaps_to_first_anchor + run.first);
    const Vec2 last = middle_at(gaps_to_first_anchor + run.first + (run.count - 1));
    return grown(Box{first, first}.including(last),
                 stray_in_gaps * gap_ + stray_in_widths * width_ + radius_);
}

}  // namespace wend::detail

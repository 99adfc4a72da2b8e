#include "motion/easing_families.hpp"

#include <numbers>
#include <wend/geometry/math.hpp>

namespace wend::detail {
namespace {

ValueAndSlope smooth(double k) { return {k * k * (3 - 2 * k), 6 * k * (1 - k)}; }

ValueAndSlope fade(double k) {
    return {k * k * k * (10 + k * (6 * k - 15)), 30 * k * k * (1 - k) * (1 - k)};
}

template <int Exponent>
ValueAndSlope power(double k) {
    double lower = 1;
    for (int i = 1; i < Exponent; ++i) lower *= k;
    return {lower * k, Exponent * lower};
}

ValueAndSlope sine(double k) {
    constexpr double rate = math::pi / 2;
    return {1 - math::cos(rate * k), rate * math::sin(rate * k)};
}

ValueAndSlope circ(double k) {
    const double height = std::sqrt((1 - k) * (1 + k));
    return {1 - height, height > 0 ? k / height : HUGE_VAL};
}

constexpr double growth_rate = 10 * std::numbers::ln2;
constexpr double first_growth = 1.0 / 1024;
constexpr double swing_rate = 5 * math::pi;

/// Doubles ten times on the way to 1.
double growth(double k) { return math::exp(growth_rate * (k - 1)); }

/// For a curve that runs from `start` to 1, the one that runs from 0 to 1.
ValueAndSlope grounded(ValueAndSlope curve, double start) {
    return {(curve.value - start) / (1 - start), curve.slope / (1 - start)};
}

ValueAndSlope expo(double k) {
    const double size = growth(k);
    return grounded({size, growth_rate * size}, first_growth);
}

ValueAndSlope elastic(double k) {
    const double size = growth(k);
    const double cosine = math::cos(swing_rate * (k - 1));
    const double sine = math::sin(swing_rate * (k - 1));
    return grounded({size * cosine, size * (growth_rate * cosine - swing_rate * sine)},
                    -first_growth);
}

std::vector<double> elastic_turns() {
    const double first = math::atan2(growth_rate, swing_rate) / swing_rate;
    return {first, first + 0.2, first + 0.4, first + 0.6, first + 0.8};
}

constexpr double usual_pull = 1.70158;
constexpr double in_out_pull = 1.525 * usual_pull;

template <const double& Pull>
constexpr EasingShape back{[](double k) {
                               return ValueAndSlope{k * k * ((Pull + 1) * k - Pull),
                                                    k * (3 * (Pull + 1) * k - 2 * Pull)};
                           },
                           [] { return std::vector{2 * Pull / (3 * (Pull + 1))}; }};

/// A parabola that leaves the ground `reach` before `peak` and lands as long after it.
struct Hop {
    double peak;
    double reach;
};

/// Time in which the last hop takes 1 to rise to its peak, at the end.
constexpr double bounce_time = 2.75;
constexpr std::array<Hop, 4> hops{{{0.125, 0.125}, {0.5, 0.25}, {1.25, 0.5}, {bounce_time, 1}}};

ValueAndSlope bounce(double k) {
    const double time = k * bounce_time;
    const Hop& hop = *std::ranges::find_if(hops, [&](Hop h) { return time < h.peak + h.reach; });
    const double to_peak = hop.peak - time;
    return {hop.reach * hop.reach - to_peak * to_peak, 2 * bounce_time * to_peak};
}

std::vector<double> bounce_turns() {
    std::vector<double> turns;
    for (const Hop& hop : std::span(hops).first(hops.size() - 1)) {
        turns.push_back(hop.peak / bounce_time);
        turns.push_back((hop.peak + hop.reach) / bounce_time);
    }
    return turns;
}

constexpr std::array<EasingFamily, 12> all_families{{
    {.name = "smooth", .in = {smooth}, .is_symmetric = true},
    {.name = "fade", .in = {fade}, .is_symmetric = true},
    {.name = "quad", .in = {power<2>}},
    {.name = "cubic", .in = {power<3>}},
    {.name = "quart", .in = {power<4>}},
    {.name = "quint", .in = {power<5>}},
    {.name = "sine", .in = {sine}},
    {.name = "expo", .in = {expo}},
    {.name = "circ", .in = {circ}},
    {.name = "back", .in = back<usual_pull>, .in_out = back<in_out_pull>},
    {.name = "elastic", .in = {elastic, elastic_turns}},
    {.name = "bounce", .in = {bounce, bounce_turns}},
}};

}  // namespace

std::span<const EasingFamily> easing_families() { return all_families; }

}  // namespace wend::detail

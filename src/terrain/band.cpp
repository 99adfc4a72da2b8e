#include "terrain/band.hpp"

#include <algorithm>

namespace wend::detail {
namespace {

Vec2 short_mitre(Vec2 before, Vec2 after) {
    const Vec2 mitre = mitre_of(before, after);
    return mitre / std::max(norm(mitre) / longest_mitre, 1.0);
}

/// The radius of the largest circle that fits against the start of a curve, toward `normal`.
double room_at_start(const Cubic& curve, Vec2 normal) {
    double room = HUGE_VAL;
    for (int eighths = 1; eighths <= 8; ++eighths) {
        const Vec2 chord = curve.point(eighths / 8.0) - curve.p0;
        if (const double rise = dot(chord, normal); rise > 0) {
            room = std::min(room, square(chord) / (2 * rise));
        }
    }
    return room;
}

/// The rib between two pieces comes from the two segments that meet there, since both know those.
Vec2 reach_at_seam(const Band& band, const Cubic& before, const Cubic& after) {
    const Vec2 arriving = before.tangent(1).perpendicular() * band.side();
    const Vec2 leaving = after.tangent(0).perpendicular() * band.side();
    return short_mitre(arriving, leaving) *
           std::min({band.depth, room_at_start(before.reversed(), arriving),
                     room_at_start(after, leaving)});
}

/// Flush with the ground's upright side, unless the path ends as a wall or a ceiling.
Vec2 reach_at_free_end(const Band& band, Vec2 direction) {
    const Vec2 normal = direction.perpendicular() * band.side();
    const Vec2 upright = band.ground.up() * band.toward_air;
    return (dot(normal, upright) > 0.01 ? upright : normal) * band.depth;
}

void set_end_ribs(const Band& band, Rib& first, Rib& last) {
    const GroundContext& context = band.ground.options.context;
    const Path& path = band.surface.track.path();
    // Knots may be repeated, and a segment of no length has no direction.
    const auto has_length = [&](std::size_t index) {
        const Cubic curve = path.segment(index);
        return curve != Cubic{curve.p0, curve.p0, curve.p0, curve.p0};
    };
    std::size_t head = 0;
    std::size_t tail = path.segment_count() - 1;
    while (head < tail && !has_length(head)) ++head;
    while (head < tail && !has_length(tail)) --tail;
    first.is_shared = context.before.has_value();
    last.is_shared = context.after.has_value();
    first.tip =
        first.foot + (context.before ? reach_at_seam(band, *context.before, path.segment(head))
                                     : reach_at_free_end(band, first.onward));
    last.tip = last.foot + (context.after ? reach_at_seam(band, path.segment(tail), *context.after)
                                          : reach_at_free_end(band, last.onward));
}

/// With no tips yet, and without the repeat that ends a loop.
std::vector<Rib> lay_ribs(std::span<const StripStation> stations, bool is_loop, double side) {
    const std::size_t edges = stations.size() - 1;
    const auto direction = [&](std::size_t edge) {
        const Vec2 chord = stations[edge + 1].at - stations[edge].at;
        return chord / norm(chord);
    };
    std::vector<Rib> ribs;
    ribs.reserve(stations.size());
    Vec2 before = direction(is_loop ? edges - 1 : 0);
    for (std::size_t i = 0; i < edges; ++i) {
        const Vec2 after = direction(i);
        // Around the outside of a sharp corner, an edge of no length cuts the spike off.
        if (dot(before, after) < -0.1 && cross(before, after) * side <= 0) {
            ribs.push_back(
                {i, stations[i].at, (after - before).normalized().perpendicular() * side});
        }
        ribs.push_back({i, stations[i].at, after});
        before = after;
    }
    if (!is_loop) ribs.push_back({edges, stations[edges].at, before});
    return ribs;
}

void cut_to_clearance(const Band& band, Vec2 arriving, Rib& rib) {
    const Vec2 reach = rib.tip - rib.foot;
    const double depth = std::min(
        {cross(arriving, reach) * band.side(), cross(rib.onward, reach) * band.side(), band.depth});
    const double share = band.clearance.share(rib.foot, reach, depth, band.toward_air);
    if (share < 1) rib.tip = rib.foot + reach * share;
}

/// Ends two ribs where they cross. This only shortens them, so it undoes nothing done before.
void uncross(Rib& a, Rib& b) {
    if (a.tip == b.tip || (a.is_shared && b.is_shared)) return;
    const Vec2 reach_a = a.tip - a.foot;
    const Vec2 reach_b = b.tip - b.foot;
    const double turn = cross(reach_a, reach_b);
    if (turn == 0) return;
    const double share_a = cross(b.foot - a.foot, reach_b) / turn;
    const double share_b = cross(b.foot - a.foot, reach_a) / turn;
    if (!(share_a > 0 && share_a <= 1 && share_b > 0 && share_b <= 1)) return;
    if (a.is_shared) {
        b.tip = b.foot + reach_b * (0.9 * share_b);
    } else if (b.is_shared) {
        a.tip = a.foot + reach_a * (0.9 * share_a);
    } else {
        a.tip = b.tip = a.foot + reach_a * share_a;
    }
}

}  // namespace

std::vector<Rib> Band::ribs(std::span<const StripStation> stations) const {
    const bool is_loop = surface.track.path().closed;
    std::vector<Rib> ribs = lay_ribs(stations, is_loop, side());
    if (!is_loop) set_end_ribs(*this, ribs.front(), ribs.back());
    spread_ribs(ribs, is_loop, side(), depth);

    const std::size_t last = ribs.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        if (ribs[i].is_shared) continue;
        const std::size_t previous = i > 0 ? i - 1 : last;
        cut_to_clearance(*this, ribs[i > 0 || is_loop ? previous : i].onward, ribs[i]);
    }
    for (std::size_t i = 0; i < last; ++i) uncross(ribs[i], ribs[i + 1]);
    if (is_loop) {
        uncross(ribs.back(), ribs.front());
        ribs.push_back(ribs.front());
        ribs.back().station = stations.size() - 1;
    }
    return ribs;
}

}  // namespace wend::detail

#include "terrain/clearance.hpp"

namespace wend::detail {
namespace {

/// Whether it has no wall or overhang. Parts of it then meet only once all that was between them
/// has closed up, which spread_ribs sees to.
bool is_free_of_walls(const GroundSurface& surface) {
    const auto& vertices = surface.vertices;
    const double onward = std::copysign(1.0, vertices.back().at.x - vertices.front().at.x);
    for (std::size_t i = 1; i < vertices.size(); ++i) {
        const Vec2 chord = vertices[i].at - vertices[i - 1].at;
        if (std::abs(chord.y) > 100 * chord.x * onward) return false;
    }
    return true;
}

}  // namespace

Clearance::Clearance(const GroundData& ground) {
    if (ground.surfaces.size() == 1 && is_free_of_walls(ground.surfaces.front())) return;
    std::size_t count = 0;
    for (const GroundSurface& surface : ground.surfaces) count += surface.vertices.size();
    std::vector<Box> boxes;
    boxes.reserve(count);
    walls_.reserve(count);
    for (const GroundSurface& surface : ground.surfaces) {
        for (std::size_t i = 1; i < surface.vertices.size(); ++i) {
            const Vec2 a = surface.vertices[i - 1].at;
            const Vec2 b = surface.vertices[i].at;
            walls_.push_back(surface.air_side > 0 ? Wall{a, b - a} : Wall{b, a - b});
            boxes.push_back({{std::min(a.x, b.x), std::min(a.y, b.y)},
                             {std::max(a.x, b.x), std::max(a.y, b.y)}});
        }
    }
    tree_ = SegmentTree(boxes);
}

double Clearance::share(Vec2 foot, Vec2 reach, double depth, double toward_air) const {
    double nearest = 2;  // In lengths of the rib.
    double kept = 1;
    const auto entry = [&](const Box& box) { return entry_time(box, foot, reach, 1e-6, nearest); };
    tree_.visit_cheapest(entry, nearest, [&](std::size_t index) {
        const Wall& wall = walls_[index];
        const double approach = cross(reach, wall.along);
        if (approach * toward_air <= 0) return;
        const double hit = cross(wall.from - foot, wall.along) / approach;
        const double where = cross(wall.from - foot, reach) / approach;
        if (hit <= 0 || hit > nearest || std::abs(where - 0.5) > 0.5 + 1e-9) return;
        const double closing = std::abs(approach) / norm(wall.along);
        nearest = hit;
        kept = hit * closing / (closing + depth);
    });
    return kept < 1 - 1e-6 ? kept : 1;
}

}  // namespace wend::detail

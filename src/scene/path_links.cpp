#include "scene/path_links.hpp"

#include <set>
#include <wend/geometry/math.hpp>

#include "shaping/join_shape.hpp"
#include "track/box_tree.hpp"
#include "track/path_check.hpp"

namespace wend::detail {
namespace {

/// The segment at that end, as seen on the way to the end or else away from it.
KnotPair end_segment(const Scene& scene, PathEnd end, bool toward) {
    const Path& path = scene.paths[end.path].path;
    const KnotPair drawn = KnotPair::of(
        path, *(end.is_last ? segment_before(path, knot_of(scene, end)) : segment_after(path, 0)));
    return end.is_last == toward ? drawn : drawn.reversed();
}

/// For each point, the one other that is within reach, if there is just one. Otherwise itself.
std::vector<std::size_t> sole_neighbours(std::span<const Box> points, double reach) {
    const BoxTree tree(points);
    std::vector<std::size_t> neighbours(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        neighbours[i] = i;
        double limit = square(reach);
        tree.visit_cheapest([&](const Box& box) { return gap_squared(box, points[i].min); }, limit,
                            [&](std::size_t other) {
                                if (other == i) return;
                                const bool is_second = neighbours[i] != i;
                                neighbours[i] = is_second ? i : other;
                                if (is_second) limit = -1;
                            });
    }
    return neighbours;
}

}  // namespace

std::size_t knot_of(const Scene& scene, PathEnd end) {
    return end.is_last ? scene.paths[end.path].path.knots.size() - 1 : 0;
}

JoinShape inspect_link(const Scene& scene, const PathLink& link) {
    return shape_of_join(end_segment(scene, link.from, true), end_segment(scene, link.to, false));
}

std::vector<PathEnd> open_ends(const Scene& scene) {
    std::vector<PathEnd> ends;
    for (std::size_t i = 0; i < scene.paths.size(); ++i) {
        const Path& path = scene.paths[i].path;
        if (path.closed || !check_path(path, scene.tolerance) || !segment_after(path, 0)) continue;
        ends.insert(ends.end(), {{i, false}, {i, true}});
    }
    return ends;
}

std::vector<Box> boxes_of_ends(const Scene& scene, std::span<const PathEnd> ends) {
    std::vector<Box> points;
    points.reserve(ends.size());
    for (const PathEnd end : ends) {
        points.push_back(Box{}.including(scene.paths[end.path].path.knots[knot_of(scene, end)].at));
    }
    return points;
}

std::vector<PathLink> find_path_links(const Scene& scene) {
    std::set<std::string_view> one_way;
    for (const SceneRoad& road : scene.network.roads) {
        if (!road.two_way) one_way.insert(road.path);
    }
    const auto is_fork = [&](const PathLink& link) {
        return (one_way.contains(scene.paths[link.from.path].name) &&
                one_way.contains(scene.paths[link.to.path].name)) ||
               std::abs(inspect_link(scene, link).kink) >= math::pi / 2;
    };

    const std::vector<PathEnd> ends = open_ends(scene);
    const std::vector<std::size_t> neighbours =
        sole_neighbours(boxes_of_ends(scene, ends), scene.tolerance);
    std::vector<PathLink> links;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const std::size_t other = neighbours[i];
        if (ends[other].path <= ends[i].path || neighbours[other] != i) continue;
        PathLink link{ends[i], ends[other]};
        if (link.from.is_last == link.to.is_last) {
            if (is_fork(link)) continue;
        } else if (link.to.is_last) {
            std::swap(link.from, link.to);
        }
        links.push_back(link);
    }
    return links;
}

}  // namespace wend::detail

#pragma once

#include <vector>
#include <wend/scene/scene.hpp>
#include <wend/shaping/joins.hpp>
#include <wend/shaping/mend.hpp>

namespace wend::detail {

/// Where one of a scene's open paths goes on as another. Mostly `from` is a path's last knot and
/// `to` a first. If both are last or both first, `from` belongs to the earlier path.
struct PathLink {
    PathEnd from;
    PathEnd to;

    friend bool operator==(PathLink, PathLink) = default;
};

/// Both ends of each open path, in order. Paths of no length, or with a bad knot, have none.
std::vector<PathEnd> open_ends(const Scene& scene);
/// Where they are, for a BoxTree.
std::vector<Box> boxes_of_ends(const Scene& scene, std::span<const PathEnd> ends);

/// The ends of two different paths that are within the scene's tolerance of each other, and of no
/// third end. Two starts or two ends count only if one path goes on from the other, turning by less
/// than a right angle, and they are not both one-way roads: anything else is a fork or a merge.
///
/// Corner knots, and which paths may be looked at, are the caller's to sort out. In the order of
/// the paths.
std::vector<PathLink> find_path_links(const Scene& scene);

/// The knot at that end.
std::size_t knot_of(const Scene& scene, PathEnd end);

/// As seen on the way from `link.from` to `link.to`.
JoinShape inspect_link(const Scene& scene, const PathLink& link);

}  // namespace wend::detail

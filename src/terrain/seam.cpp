#include "terrain/seam.hpp"

#include "geometry/hodograph.hpp"

namespace wend::detail {

void PieceShape::append(const PieceShape& next, Vec2 shift) {
    path.knots.back().out = next.path.knots.front().out;
    for (std::size_t i = 1; i < next.path.knots.size(); ++i) {
        Knot& knot = path.knots.emplace_back(next.path.knots[i]);
        knot.at = knot.at + shift;
    }
    length += next.length;
}

double smooth_path_length(const Path& path) {
    double length = 0;
    for (std::size_t i = 0; i < path.segment_count(); ++i) {
        length += Hodograph(path, i).smooth_length(0, 1);
    }
    return length;
}

}  // namespace wend::detail

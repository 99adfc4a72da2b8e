#include <algorithm>
#include <wend/terrain/mesh.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "geometry/vector_math.hpp"
#include "terrain/flips.hpp"

namespace wend {

using namespace detail;

std::vector<float> Mesh::floats(Vec2 origin) const {
    std::vector<float> numbers;
    numbers.reserve(4 * positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const Vec2 at = positions[i] - origin;
        const Vec2 uv = i < uvs.size() ? uvs[i] : Vec2{};
        for (const double x : {at.x, at.y, uv.x, uv.y}) numbers.push_back(static_cast<float>(x));
    }
    return numbers;
}

Result<Mesh> fill_mesh(const Ground& ground, const FillOptions& options) {
    const double size = options.texture_size;
    WEND_TRY(check_positive(size, "textureSize"));
    if (size < limits::min_tolerance) {
        return Error(ErrorCode::limit, "textureSize",
                     "must be at least " + to_text(limits::min_tolerance));
    }
    Triangulation fill = triangulate(trace_rings(GroundData::of(ground)));
    flip_blunt_triangles(fill, all_but_flat);

    Mesh mesh{.positions = std::move(fill.points), .indices = std::move(fill.corners)};
    if (options.face == Face::minus_z) std::ranges::reverse(mesh.indices);
    const Vec2 origin = ground.options().context.origin;
    const Vec2 shift{wrapped(origin.x, size), wrapped(origin.y, size)};
    mesh.uvs.reserve(mesh.positions.size());
    for (const Vec2 position : mesh.positions) mesh.uvs.push_back((position + shift) / size);
    mesh.parts.push_back({options.material, 0, static_cast<std::uint32_t>(mesh.indices.size())});
    return mesh;
}

}  // namespace wend

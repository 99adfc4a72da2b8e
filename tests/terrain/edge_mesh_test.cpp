#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <wend/terrain/mesh.hpp>

#include "support/testing.hpp"

namespace wend::test {
namespace {

Mesh strip_of(const Path& path, const EdgeOptions& options, const GroundOptions& ground = {}) {
    return must(edge_mesh(must(bake_ground(path, ground)), options));
}

/// Expects each triangle to face the way asked.
double strip_area(const Mesh& mesh, Face face = Face::plus_z) {
    double total = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.positions.at(mesh.indices[i + k]); };
        const double area = (corner(1) - corner(0)).cross(corner(2) - corner(0)) / 2;
        EXPECT_GT(face == Face::plus_z ? area : -area, 0) << "at " << corner(0);
        total += std::abs(area);
    }
    return total;
}

/// Smooth or jagged, with details from far smaller than a strip to far larger.
Path rough_hills(Random& random, std::size_t size) {
    const double scale = std::exp(random.between(1, 5));
    const double smooth = random.chance(0.5) ? 0.4 : 0;
    Path path;
    for (double x = 0; path.knots.size() < size + 2;) {
        const Vec2 handle{smooth * scale * random.between(0, 0.5), 0};
        path.knots.push_back({{x, random.between(-scale, scale)}, -handle, handle});
        x += scale * random.between(0.2, 1.5);
    }
    return path;
}

Path rough_blob(Random& random, std::size_t size, double radius) {
    Path path{.closed = true};
    const auto count = static_cast<double>(size + 4);
    const double smooth = random.chance(0.5) ? 0.3 * radius / count : 0;
    for (std::size_t i = 0; i < size + 4; ++i) {
        const Vec2 out = Vec2::from_angle(math::tau * static_cast<double>(i) / count);
        const Vec2 handle = out.perpendicular() * smooth;
        path.knots.push_back({out * (radius * random.between(0.3, 1)), -handle, handle});
    }
    return random.chance(0.5) ? path : path.reversed();
}

TEST(EdgeMesh, CoversWhatIsWithinItsThickness) {
    constexpr double pi = math::pi;
    struct Case {
        const char* path;
        double outside;
        double area;
    };
    for (const auto& [path, outside, area] : std::initializer_list<Case>{
             {"M0 0 H500", 0.25, 500 * 32},
             {"M0 0 L400 300", 0, 500 * 32},
             {"M0 0 H300 V200 H0 Z", 0, 300 * 200 - 236 * 136},
             {"M0 0 H300 V200 H0 Z", 1, 364 * 264 - 300 * 200},
             {"M0 0 H300 V200 H0 Z", 1e-300, 300 * 200 - 236 * 136},
             {"M0 0 H300 V20 H0 Z", 0, 300 * 20},
             {"M0 0 L400 20 L0 40 Z", 0, 400 * 20},
             // Inside bends of radius 10.
             {"M0 0 H190 A10 10 0 0 1 200 10 V200 H400", 0, 600 * 32 - 100 + 25 * pi},
             {"M10 0 A10 10 0 0 1 -10 0 A10 10 0 0 1 10 0 Z", 0, 100 * pi},
             {"M0 0 H200 A10 10 0 0 1 200 20 H0 A10 10 0 0 1 0 0 Z", 0, 4000 + 100 * pi}}) {
        for (const Path& drawn : {path_of(path), path_of(path).reversed()}) {
            const Mesh mesh = strip_of(drawn, {.thickness = 32, .outside = outside},
                                       {.baseline = 1000, .flatness = 0.02});
            EXPECT_NEAR(strip_area(mesh), area, 1.5) << path;
        }
    }
}

TEST(EdgeMesh, NeverFoldsOrGrowsSpikes) {
    for_all(60, 10, [](Random& random, std::size_t size) {
        const double radius = std::exp(random.between(2, 6));
        GroundOptions options{.y_axis = random.chance(0.5) ? YAxis::up : YAxis::down};
        const bool is_blob = random.chance(0.5);
        const Path path = is_blob ? rough_blob(random, size, radius) : rough_hills(random, size);
        if (is_blob && random.chance(0.5)) options.caves = {rough_blob(random, size, radius / 5)};
        const Ground ground = must(bake_ground(path, options));
        const EdgeOptions edge{.thickness = random.between(1, 60),
                               .outside = std::clamp(random.between(-0.5, 1.5), 0.0, 1.0),
                               .materials = {{"grass", random.between(0, 4)}, {"rock"}},
                               .face = random.chance(0.5) ? Face::plus_z : Face::minus_z};
        const Mesh mesh = must(edge_mesh(ground, edge));
        EXPECT_GT(strip_area(mesh, edge.face), 0);
        std::vector tracks{ground.track()};
        for (const Path& cave : options.caves) tracks.push_back(must(bake(cave)));
        for (std::size_t i = 0; i < mesh.positions.size(); i += 1 + random.below(8)) {
            const auto is_near = [&](const Track& track) {
                return must(track.nearest(mesh.positions[i])).gap <= 2 * *edge.thickness + 0.3;
            };
            EXPECT_TRUE(std::ranges::any_of(tracks, is_near)) << mesh.positions[i];
        }
    });
}

TEST(EdgeMesh, NeighbouringRibsDoNotCross) {
    for_all(60, 8, [](Random& random, std::size_t size) {
        const double outside = random.chance(0.5) ? 1 : 0;
        const Path path =
            random.chance(0.5) ? rough_hills(random, size) : rough_blob(random, size, 60);
        const Mesh mesh = strip_of(path, {.thickness = 32, .outside = outside});
        // A rib joins the vertices that have one U.
        std::map<double, Vec2> feet;
        std::vector<std::pair<Vec2, Vec2>> ribs;
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            if (mesh.uvs[i].y == outside) {
                feet[mesh.uvs[i].x] = mesh.positions[i];
            } else {
                ribs.emplace_back(feet.at(mesh.uvs[i].x), mesh.positions[i]);
            }
        }
        const auto straddles = [](auto a, auto b) {
            const Vec2 way = (a.second - a.first).normalized();
            const auto [low, high] =
                std::minmax({way.cross(b.first - a.first), way.cross(b.second - a.first)});
            return !(low > -1e-9 || high < 1e-9);
        };
        ASSERT_GT(ribs.size(), size);
        for (std::size_t i = 1; i < ribs.size(); ++i) {
            EXPECT_FALSE(straddles(ribs[i - 1], ribs[i]) && straddles(ribs[i], ribs[i - 1]));
        }
    });
}

TEST(EdgeMesh, TextureFollowsDistance) {
    const Mesh line = strip_of(path_of("M0 0 H500"), {.outside = 0.25, .texture_length = 64},
                               {.context = {.start_s = 64e7 + 16}});
    for (std::size_t i = 0; i < line.positions.size(); ++i) {
        const Vec2 at = line.positions[i];
        EXPECT_EQ(line.uvs[i], (Vec2{(at.x + 16) / 64, (at.y + 4) / 16}));
    }
    ASSERT_EQ(line.parts.size(), 1U);
    EXPECT_EQ(line.parts[0].material, "edge");

    const Mesh ring = strip_of(circle_path(100), {.texture_length = 100});
    for (std::size_t i = 0; i < ring.positions.size(); ++i) {
        const Vec2 expected = Vec2::from_angle(ring.uvs[i].x / 6 * math::tau);
        EXPECT_TRUE(near(ring.positions[i], expected * (100 - 16 * ring.uvs[i].y), 0.1));
    }
}

TEST(EdgeMesh, PiecesShareTheRibBetweenThem) {
    for_all(40, 6, [](Random& random, std::size_t size) {
        const Path whole = rough_hills(random, size + 1);
        const double t = random.chance(0.5) ? 0 : random.between(0.05, 0.95);
        const auto [left, right] = whole.split({1 + random.below(size), t});
        const Vec2 seam = right.knots.front().at;
        const Transform to_right = Transform::translation(-seam);
        const double start = random.between(0, 1e8);
        const EdgeOptions edge{.thickness = 32, .outside = random.between(0.1, 0.9)};
        const Mesh a =
            strip_of(left, edge, {.context = {.start_s = start, .after = right.segment(0)}});
        const Mesh b = strip_of(
            right.transformed(to_right), edge,
            {.context = {.origin = seam,
                         .start_s = start + must(bake(left)).length(),
                         .before = left.segment(left.segment_count() - 1).transformed(to_right)}});
        EXPECT_GT(strip_area(a) * strip_area(b), 0);
        for (const double v : {0.0, edge.outside, 1.0}) {
            const auto has_v = [&](Vec2 uv) { return uv.y == v; };
            const auto end = std::ranges::find_if(std::views::reverse(a.uvs), has_v).base() - 1;
            const auto begin = std::ranges::find_if(b.uvs, has_v);
            EXPECT_TRUE(near(a.positions.begin()[end - a.uvs.begin()],
                             b.positions.begin()[begin - b.uvs.begin()] + seam, 1e-6));
            EXPECT_NEAR(std::remainder(end->x - begin->x, 1), 0, 1e-8);
            EXPECT_LT(begin->x, 1);
        }
    });
}

TEST(EdgeMesh, MaterialsChangeWhereTheSlopePassesALimit) {
    // y = x^2 / 200, whose slope is x / 100.
    const Mesh mesh = strip_of(
        path_of("M-200 200 Q0 -200 200 200"),
        {.materials = {{"grass", std::atan(0.5)}, {"unused", 0.1}, {"rock", std::atan(1.5)}}});
    ASSERT_EQ(mesh.parts.size(), 2U);
    for (const MeshPart& part : mesh.parts) {
        std::vector<double> reach;
        for (std::uint32_t i = part.first; i < part.first + part.count; ++i) {
            const std::uint32_t vertex = mesh.indices[i];
            if (mesh.uvs[vertex].y == 0) reach.push_back(std::abs(mesh.positions[vertex].x));
        }
        EXPECT_NEAR(std::ranges::max(reach), part.material == "grass" ? 50 : 150, 0.25);
        EXPECT_NEAR(std::ranges::min(reach), part.material == "grass" ? 0 : 50,
                    part.material == "grass" ? 8 : 0.25);
    }

    // The floor and the ceiling share a name. The walls are exactly at their limit.
    const Mesh box = strip_of(path_of("M0 0 H40 V40 H0 Z"),
                              {.materials = {{"flat", 0}, {"wall", math::pi / 2}, {"flat"}}});
    ASSERT_EQ(box.parts.size(), 2U);
    EXPECT_EQ(box.parts[0].count, 12U);
    EXPECT_EQ(box.parts[1].count, 12U);
}

TEST(EdgeMesh, SaysWhichOptionIsWrong) {
    const Ground ground = must(bake_ground(path_of("M0 0 H100")));
    using enum ErrorCode;
    EXPECT_TRUE(fails(edge_mesh(ground, {.thickness = 0}), bad_value, {"thickness"}));
    EXPECT_TRUE(fails(edge_mesh(ground, {.outside = 1.5}), bad_value, {"outside", "0 to 1"}));
    EXPECT_TRUE(fails(edge_mesh(ground, {.texture_length = NAN}), not_finite, {"textureLength"}));
    EXPECT_TRUE(fails(edge_mesh(ground, {.materials = {{"a"}, {"b", -1}}}), bad_value,
                      {"materials[1].maxSlope"}));
    EXPECT_TRUE(fails(edge_mesh(ground, {.materials = std::vector<EdgeMaterial>(65)}), limit));
}

}  // namespace
}  // namespace wend::test

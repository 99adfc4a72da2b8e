#include <wend/terrain/mesh.hpp>

#include "terrain/outlines.hpp"

namespace wend::test {
namespace {

TEST(FillMesh, CoversKnownAreas) {
    struct Row {
        std::string_view path;
        double area;
        double allowed = 1e-9;
    };
    // The baseline is y = 0. A parabola holds two thirds of its box, less what its chords cut off.
    for (const Row& row : {Row{"M5000 0 L5001 1.0001 L5002 2 L5003 3 V-10 H5000 Z", 34.5001},
                           {"M0 0 L2 2 L4 0 L6 2 L8 0", 8},
                           {"M0 0 H1 L2 1 L3 0 H5 L6 1", 1.5},
                           {"M0 0 L6 3 L4 0 L9 3 L8 0", 12},
                           {"M0 4 H9 L8 0 L7 3 H4 V1", 16 + 3 + 4.5},
                           {"M0 0 Q30 60 60 0", 1200, 0.6}}) {
        const Path path = path_of(row.path);
        for (const Path& drawn : {path, path.reversed()}) {
            const Ground ground =
                must(bake_ground(drawn, {.y_axis = YAxis::up, .baseline = 0, .flatness = 0.01}));
            EXPECT_NEAR(face_up_area(must(fill_mesh(ground))), row.area, row.allowed) << row.path;
        }
    }
}

TEST(FillMesh, HasTheRightAreaAndNoFlatOrFlippedTriangleOnRandomOutlines) {
    for_all(150, 100, [](Random& random, std::size_t size) {
        KnownGround known = random_known_ground(random, size);
        const bool is_far = random.chance(0.3);
        if (is_far) known.transform(Transform::translation({1e8, 0}));
        const Mesh mesh = must(fill_mesh(must(bake_ground(known.path, known.options))));
        EXPECT_NEAR(face_up_area(mesh, 1e-5), known.area, is_far ? 1e-4 : 1e-8);
    });
}

TEST(FillMesh, FollowsItsOptions) {
    const GroundOptions placed{.baseline = 30, .context = {.origin = {1e12 + 25, -10}}};
    const Ground ground = must(bake_ground(path_of("M0 0 H50"), placed));
    const Mesh mesh = must(fill_mesh(ground, {"rock", 100, Face::minus_z}));
    ASSERT_EQ(mesh.parts.size(), 1U);
    EXPECT_EQ(mesh.parts[0].material, "rock");
    ASSERT_EQ(mesh.parts[0].count, 6U);
    const auto corner = [&](std::size_t i) { return mesh.positions[mesh.indices[i]]; };
    EXPECT_EQ(shoelace_area({corner(0), corner(1), corner(2)}), -750);
    EXPECT_EQ(mesh.floats({10, 20}),
              (std::vector{-10.F, -20.F, .25F, .9F, 40.F, -20.F, .75F, .9F, 40.F, 10.F, .75F, 1.2F,
                           -10.F, 10.F, .25F, 1.2F}));
    EXPECT_TRUE(
        fails(fill_mesh(ground, {.texture_size = 0}), ErrorCode::bad_value, {"textureSize"}));
}

}  // namespace
}  // namespace wend::test

#include <algorithm>

#include "motion/orbit_support.hpp"

namespace wend::test::orbits {
namespace {
/// Its length, having checked that it joins the rays with no corner and no tighter turn.
double checked_turn(const Ray& start, const Ray& end, double radius) {
    const Track track = must(bake(must(turn_between(start, end, radius))));
    EXPECT_TRUE(near(track.point_at(0), start.from, 1e-9));
    EXPECT_TRUE(near(track.point_at(track.length()), end.from, default_tolerance));
    if (track.length() == 0) return 0;
    const double stride = track.length() / 200;
    Vec2 heading = start.direction.normalized();
    for (int i = 0; i <= 200; ++i) {
        const Vec2 tangent = track.pose_at(stride * i).tangent;
        EXPECT_TRUE(near(tangent, heading, i == 0 ? 1e-6 : (1.02 * stride + 0.02) / radius)) << i;
        heading = tangent;
    }
    EXPECT_TRUE(near(heading, end.direction.normalized(), 1e-6));
    return track.length();
}

TEST(TurnBetween, IsTheShortestWayInAnyFrame) {
    const std::vector<std::pair<Ray, double>> ends{{{{0, 0}, {1, 0}}, 0},
                                                   {{{500, 0}, {7, 0}}, 500},
                                                   {{{5, 0}, {1, 0}}, 5},
                                                   {{{50, 50}, {0, 1}}, 25 * pi},
                                                   {{{0, -100}, {-1, 0}}, 50 * pi},
                                                   {{{0, 300}, {-1, 0}}, 50 * pi + 200},
                                                   {{{100, 100}, {1, 0}}, 50 * pi},
                                                   {{{-30, 0}, {1, 0}}, 100 * pi + 30},
                                                   {{{0, 0}, {-1, 0}}, 150 * pi + 100}};
    for_all(20, 2, [&](Random& random, std::size_t size) {
        const Vec2 from = size == 1 ? Vec2{} : random.point(-1000, 1000);
        const double angle = size == 1 ? 0 : random.between(0, 7);
        for (const auto& [end, length] : ends) {
            const Ray turned{from + end.from.rotated(angle), end.direction.rotated(angle)};
            EXPECT_NEAR(checked_turn({from, polar(1, angle)}, turned, 50), length, 0.02)
                << end.from;
        }
    });
}

TEST(TurnBetween, JoinsAnyTwoRays) {
    for_all(60, 300, [](Random& random, std::size_t size) {
        const auto reach = static_cast<double>(size);
        const Ray start{random.point(-reach, reach), random.point(-1, 1)};
        const Ray end{random.point(-reach, reach), random.point(-1, 1)};
        const double radius = random.between(5, 100);
        const double length = checked_turn(start, end, radius);
        EXPECT_LE(length, start.from.distance_to(end.from) + (2 + 4 * pi) * radius);
        EXPECT_NEAR(
            checked_turn({end.from, -end.direction}, {start.from, -start.direction}, radius),
            length, 0.02);
    });
    EXPECT_TRUE(fails(turn_between({}, {{9, 9}, {0, 0}}, 5), ErrorCode::bad_value, {"direction"}));
    EXPECT_TRUE(fails(turn_between({}, {{9, 9}}, -1), ErrorCode::bad_value, {"radius"}));
    EXPECT_TRUE(fails(turn_between({{no_number, 0}}, {}, 5), ErrorCode::not_finite, {"start"}));
}

}  // namespace
}  // namespace wend::test::orbits

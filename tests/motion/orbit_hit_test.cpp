#include <algorithm>
#include <array>

#include "motion/orbit_support.hpp"

namespace wend::test::orbits {
namespace {

void expect_hit(const OrbiterEvent& hit, ArenaPart part, Vec2 point, Vec2 normal, double radius) {
    EXPECT_EQ(hit.part, part);
    EXPECT_TRUE(near(hit.point, point, 1e-6));
    EXPECT_TRUE(near(hit.normal, normal, 1e-6));
    EXPECT_TRUE(near(hit.position, point + normal * radius, 1e-6));
}

struct Contact {
    ArenaLayout layout;
    ArenaPart part;
    double flown;
    Vec2 point;
    Vec2 normal;
};

TEST(OrbitHits, AreExactOnALineAtAnySpeed) {
    // A ball of radius 5 flies along +x from the origin.
    using enum ArenaPart;
    for (const Contact& row : std::vector<Contact>{
             {{.anchors = {{"it", {100, 0}, 10}}}, anchor, 85, {90, 0}, {-1, 0}},
             {{.anchors = {{"it", {100, 3}}}}, anchor, 96, {100, 3}, {-0.8, -0.6}},
             {{.obstacles = {{"it", {100, -15}, 20}}}, obstacle, 80, {84, -3}, {-0.8, 0.6}},
             {{.walls = {{"it", {100, -50}, {100, 50}}}}, wall, 95, {100, 0}, {-1, 0}},
             {{.walls = {{"it", {130, 40}, {70, -40}}}}, wall, 93.75, {97.75, -3}, {-0.8, 0.6}},
             {{.walls = {{"it", {100, 3}, {100, 50}}}}, wall, 96, {100, 3}, {-0.8, -0.6}},
             {{.walls = {{"it", {200, 0}, {100, 0}}}}, wall, 95, {100, 0}, {-1, 0}},
             {{.finish_lines = {{"it", {100, 9}, {100, -9}}}},
              finish_line,
              95,
              {100, 0},
              {-1, 0}}}) {
        for (const double speed : {0.01, 300.0, 1e9}) {
            SCOPED_TRACE(testing::Message() << row.point << " at " << speed);
            Orbiter orbiter = flyer(row.layout, {.velocity = {speed, 0}, .radius = 5});
            const Flight flight = fly(orbiter, 1e5);
            ASSERT_TRUE(tells(flight.story, {{row.flown / speed, "hit it"}}, 1e-9 / speed));
            expect_hit(flight.events[0], row.part, row.point, row.normal, 5);
            const OrbiterSnapshot end = orbiter.snapshot();
            EXPECT_EQ(end.state,
                      row.part == finish_line ? OrbiterState::finished : OrbiterState::stopped);
            EXPECT_TRUE(near(end.position, {row.flown, 0}, 1e-6));
            EXPECT_EQ(end.velocity, Vec2{});
            EXPECT_EQ(end.direction, (Vec2{1, 0}));
        }
    }
}

TEST(OrbitHits, AreExactOnAnArcAtAnySpeed) {
    // A ball of radius 5 circles the origin from (100, 0), and each hit is at (60, 80).
    using enum ArenaPart;
    const double flown = 100 * std::atan2(80, 60);
    for (Contact row : std::vector<Contact>{
             {{.anchors = {{"it", {45, 80}, 10}}}, anchor, flown, {55, 80}, {1, 0}},
             {{.obstacles = {{"it", {60, 105}, 20}}}, obstacle, flown, {60, 85}, {0, -1}},
             {{.walls = {{"it", {-500, 85}, {500, 85}}}}, wall, flown, {60, 85}, {0, -1}},
             {{.walls = {{"it", {55, 80}, {0, 80}}}}, wall, flown, {55, 80}, {1, 0}},
             {{.finish_lines = {{"it", {55, 0}, {55, 500}}}},
              finish_line,
              flown,
              {55, 80},
              {1, 0}}}) {
        row.layout.anchors.insert(row.layout.anchors.begin(), {.name = "a"});
        for (const double speed : {0.01, 300.0, 1e9}) {
            SCOPED_TRACE(testing::Message() << row.point << " at " << speed);
            Orbiter orbiter =
                flyer(row.layout, {.at = {100, 0}, .velocity = {0, speed}, .radius = 5},
                      {Order::press(0)});
            const Flight flight = fly(orbiter, 1e5);
            ASSERT_TRUE(
                tells(flight.story, {{0, "hook a"}, {flown / speed, "hit it"}}, 1e-9 / speed));
            expect_hit(flight.events[1], row.part, row.point, row.normal, 5);
        }
    }
}

TEST(OrbitHits, AMovingAnchorMeetsItHeadOn) {
    Orbiter orbiter =
        flyer({.anchors = {{.name = "a", .radius = 10, .track = track_of("M310 0H-900")}}},
              {.velocity = {50, 0}});
    EXPECT_TRUE(tells(fly(orbiter, 9).story, {{2, "hit a"}}, 1e-4));
}

TEST(OrbitHits, AHitThatACommandCausesHasTheCommandsOwnTime) {
    // Going from one time to the other by their difference may round past it.
    for (int hundredths = 1; hundredths < 90; ++hundredths) {
        Orbiter orbiter = flyer({.obstacles = {{"o", {3, 0}, 10}}}, {.time = hundredths / 100.0},
                                {Order::set_velocity({100, 0}).at(0.9)});
        EXPECT_TRUE(tells(fly(orbiter, 1).story, {{0.9, "hit o"}}, 0)) << hundredths;
    }
}

/// Pressed at (0, -100) about the origin, turning a radian a second toward a wall along y = 50.
Orbiter under_a_wall(OnHit on_hit, std::optional<double> grace = {}, bool free_standing = false) {
    ArenaLayout layout = lone_anchor();
    layout.walls = {{"w", {-5000, 50}, {5000, 50}, on_hit, free_standing}};
    return flyer(layout, {.at = {0, -100}, .velocity = {100, 0}, .rules = {.wall_grace = grace}},
                 {Order::press()});
}

TEST(OrbitHits, StopBounceOrReport) {
    const double up = 2 * pi / 3;
    const double down = 4 * pi / 3;
    const Vec2 contact = polar(100, pi / 6);

    Orbiter stopper = under_a_wall(OnHit::stop);
    must(stopper.send(Order::press().at(3)));
    must(stopper.send(Order::set_velocity({0, -10}).at(4)));
    EXPECT_TRUE(tells(fly(stopper, 5).story, {{0, "hook a"}, {up, "hit w"}}));
    EXPECT_TRUE(near(stopper.position(), contact + Vec2{0, -10}, 1e-6));

    Orbiter bouncer = under_a_wall(OnHit::bounce);
    EXPECT_TRUE(
        tells(fly(bouncer, up + 1).story, {{0, "hook a"}, {up, "hit w"}, {up, "release a"}}));
    EXPECT_TRUE(near(bouncer.position(), contact + polar(100, -up), 1e-6));

    Orbiter reporter = under_a_wall(OnHit::report);
    const Flight flight = fly(reporter, 4 * pi);
    ASSERT_TRUE(tells(flight.story, {{0, "hook a"},
                                     {up, "hit w"},
                                     {down, "hit w"},
                                     {up + 2 * pi, "hit w"},
                                     {down + 2 * pi, "hit w"}}));
    expect_hit(flight.events[1], ArenaPart::wall, contact, {0, -1}, 0);
    expect_hit(flight.events[2], ArenaPart::wall, {-contact.x, 50}, {0, 1}, 0);
}

TEST(OrbitHits, WallsAreHarmlessForTheGrace) {
    struct Case {
        const char* what;
        Orbiter orbiter;
        double release;
        std::optional<double> hit_after;
        OrbiterState end;
    };
    using enum OnHit;
    const OrbiterState flying = OrbiterState::fly;
    const OrbiterState stopped = OrbiterState::stopped;
    for (Case& row :
         std::vector<Case>{{"inside, laps later", under_a_wall(stop, 0.5), 5.5 * pi, {}, flying},
                           {"over before the wall", under_a_wall(stop, 0.25), pi / 2, 0.5, stopped},
                           {"flies out", under_a_wall(stop, 1), pi / 2, 1, stopped},
                           {"stays out", under_a_wall(stop, 0.5), 3 * pi, 0.5, stopped},
                           {"out with no grace", under_a_wall(stop, 0), pi, 0, stopped},
                           {"back in time", under_a_wall(stop, 0.5), 1.25 * pi, {}, flying},
                           {"free-standing", under_a_wall(stop, 0.5, true), pi, {}, flying},
                           {"bounces back in", under_a_wall(bounce, 1), pi / 2, 1, flying},
                           {"flies back in", under_a_wall(report, 0.1), 1.25 * pi, 0.1, flying}}) {
        SCOPED_TRACE(row.what);
        must(row.orbiter.send(Order::release().at(row.release)));
        Story expected{{0, "hook a"}, {row.release, "release a"}};
        if (row.hit_after) expected.push_back({row.release + *row.hit_after, "hit w"});
        EXPECT_TRUE(tells(fly(row.orbiter, row.release + 9).story, expected));
        EXPECT_EQ(row.orbiter.snapshot().state, row.end);
        if (row.end == flying && row.hit_after) {
            EXPECT_LT(row.orbiter.position().y, 50);
        }
    }
}

TEST(OrbitHits, ABallNeverLeaksOutOfAPolygon) {
    for_all(12, 4, [](Random& random, std::size_t kind) {
        const double radius = kind % 2 == 0 ? 5 : 0;
        const double tilt = random.between(0, 7);
        const Vec2 start = random.point(-1000, 1000);
        std::array<Vec2, 3> corners{{{-400, -40}, {300, -40}, {random.between(0, 200), 160}}};
        for (Vec2& corner : corners) corner = start + corner.rotated(tilt);
        ArenaLayout layout;
        for (std::size_t i = 0; i < 3; ++i) {
            layout.walls.push_back(
                {.from = corners[i], .to = corners[(i + 1) % 3], .on_hit = OnHit::bounce});
        }
        const Vec2 aim = kind > 2 ? corners[random.below(3)] - start : random.point(-1, 1);
        Orbiter ball =
            flyer(layout, {.at = start, .velocity = aim.normalized() * 1e6, .radius = radius});
        must(ball.step(0.5));
        EXPECT_GT(ball.events().size(), 1000U);
        EXPECT_NEAR(ball.snapshot().velocity.length(), 1e6, 1e-3);
        const auto inside = [&](Vec2 point) {
            return std::ranges::all_of(layout.walls, [&](const Wall& wall) {
                return (wall.to - wall.from).normalized().cross(point - wall.from) >= radius - 1e-6;
            });
        };
        EXPECT_TRUE(std::ranges::all_of(ball.events(), inside, &OrbiterEvent::position));
        EXPECT_TRUE(inside(ball.position()));
    });
}

TEST(OrbitHits, AWedgedBallStops) {
    for (const double room : {0.0, 0.001}) {
        const double y = 5 + room;
        Orbiter ball = flyer({.walls = {{"", {-99, y}, {99, y}, OnHit::bounce},
                                        {"", {-99, -y}, {99, -y}, OnHit::bounce}}},
                             {.velocity = {0, 100}, .radius = 5});
        EXPECT_NEAR(static_cast<double>(fly(ball, 1).events.size()), 16, 1) << room;
        EXPECT_EQ(ball.snapshot().state, OrbiterState::stopped);
        EXPECT_TRUE(near(ball.position(), {}, default_tolerance));
    }
}

TEST(Corridor, KeepsToItsStatedRanges) {
    for (const auto& [difficulty, radius, gap] :
         {std::array{0.0, 6.0, 320.0}, {1.0, 20.0, 200.0}}) {
        Corridor corridor{.seed = 7,
                          .difficulty = difficulty,
                          .width = 400,
                          .start = {1000, 0},
                          .direction = {0, 2}};
        const Arena arena = must(bake_arena({.corridor = corridor}));
        const Arena twin = must(bake_arena({.corridor = corridor}));
        ++corridor.seed;
        const Arena other = must(bake_arena({.corridor = corridor}));
        const Box view{{950, 2000}, {1300, 9000}};
        std::vector<std::uint32_t> in_view;
        for (std::uint32_t i = 0; i < 300; ++i) {
            const Circle anchor = must(arena.anchor(i));
            const Vec2 at = anchor.center;
            EXPECT_EQ(anchor, must(twin.anchor(i)));
            EXPECT_NE(at, must(other.anchor(i)).center);
            EXPECT_NEAR(anchor.radius, radius, 1e-9);
            EXPECT_NEAR(at.x, 1000, 120);
            EXPECT_NEAR(must(arena.anchor(i + 1)).center.y - at.y, gap, 0.3 * gap);
            if (at.x >= 950 && at.y >= 2000 && at.y <= 9000) in_view.push_back(i);
        }
        EXPECT_NEAR(must(arena.anchor(0)).center.y, 2 * gap, 0.3 * gap);
        std::vector<std::uint32_t> found{99};
        must(arena.anchors_in(view, 0, found));
        EXPECT_EQ(found, in_view);
    }
}

TEST(Corridor, NamesItsAnchorsAndWalls) {
    ArenaLayout layout{.anchors = {{"own", {0, 5000}}}, .corridor = Corridor{}};
    const Arena arena = must(bake_arena(layout));
    EXPECT_EQ(arena.anchor_name(1), "course.1");
    EXPECT_EQ(must(arena.find_anchor("own")), 0U);
    EXPECT_EQ(must(arena.find_anchor("course.123456")), 123456U);
    for (const char* name : {"course.0", "course.", "course.1x", "course.99999999999999999999"}) {
        EXPECT_TRUE(fails(arena.find_anchor(name), ErrorCode::unknown_name)) << name;
    }
    const auto story = [&](Vec2 at, Vec2 velocity) {
        Orbiter orbiter = flyer(layout, {.at = at, .velocity = velocity});
        return fly(orbiter, 99).story;
    };
    EXPECT_TRUE(tells(story({}, {0, 100}), {{3, "hit course.left"}}));
    EXPECT_TRUE(tells(story({1e7, -250}, {0, -100}), {{0.5, "hit course.right"}}));
    EXPECT_TRUE(tells(story({}, {-100, 0}), {{6, "hit course.back"}}));
    const Circle far = must(arena.anchor(5000));
    EXPECT_TRUE(
        tells(story(far.center - Vec2{far.radius + 50, 0}, {100, 0}), {{0.5, "hit course"}}));
}

}  // namespace
}  // namespace wend::test::orbits

#include "support/story.hpp"

namespace wend::test {
namespace {

Scene two_roads() {
    return {.paths = {{.name = "east", .path = path_of("M0 0H100"), .markers = {{"gate", 60}}},
                      {.name = "south", .path = path_of("M0 0V200")}},
            .followers = {{.name = "grunt", .path = "east"},
                          {.name = "south", .path = "south", .options = {.speed = 400}}}};
}

TEST(World, PlaysAScene) {
    World world = must(play(two_roads()));
    EXPECT_TRUE(tells(run(world, 0.75), {{0.5, "arrive", 1}, {0.6, "marker gate", 0}}));
    const FollowerId grunt = must(world.follower("grunt"));
    EXPECT_EQ(world.name_of(grunt), "grunt");
    EXPECT_EQ(must(world.crowd().snapshot(grunt)).position, (Vec2{75, 0}));
    EXPECT_EQ(must(world.track("south")).length(), 200);
}

TEST(World, DoesNotPassANameOnToANewcomer) {
    World world = must(play(two_roads()));
    must(world.crowd().remove(must(world.follower("grunt"))));
    EXPECT_EQ(world.name_of(must(world.crowd().add(world.tracks()[0]))), "");
}

TEST(World, PlacesFaultsAsInTheFile) {
    Scene scene = two_roads();
    scene.followers[1].path = "west";
    EXPECT_TRUE(fails(play(scene), ErrorCode::unknown_name,
                      {"followers[1].path", "west", R"("east" or "south")"}));
    scene.paths[0].markers[0].s = 600;
    EXPECT_TRUE(fails(play(scene), ErrorCode::bad_value, {"paths[0].markers[0].s"}));
    scene.paths[1].name = "east";
    EXPECT_TRUE(fails(play(scene), ErrorCode::duplicate_name, {"paths[1].name", "paths[0]"}));
}

TEST(Scene, SelectsPathsWithWhatMovesOnThem) {
    const Scene scene = must(select_paths(two_roads(), std::vector<std::string>{"south"}));
    ASSERT_EQ(scene.paths.size(), 1U);
    ASSERT_EQ(scene.followers.size(), 1U);
    EXPECT_EQ(scene.followers[0].name, "south");
    EXPECT_TRUE(
        fails(select_paths(two_roads(), std::vector<std::string>{"x"}), ErrorCode::unknown_name));
}

TEST(Scene, PopulatesEachPathEvenlyUnderNewNames) {
    const Scene scene = must(populate(two_roads(), {.speed = -10, .count = 2}));
    std::vector<std::pair<std::string, double>> added;
    for (const SceneFollower& follower : std::span(scene.followers).subspan(2)) {
        added.emplace_back(follower.name,
                           must(follow(track_of("M0 0H200"), follower.options)).snapshot().s);
    }
    EXPECT_EQ(added,
              (decltype(added){{"east", 100}, {"east.2", 50}, {"south.2", 200}, {"south.3", 100}}));
    EXPECT_TRUE(fails(populate(two_roads(), {.count = 1'000'000'000}), ErrorCode::limit));
}

TEST(World, CallsOffTheOrbitersWhenTheCrowdCannotStep) {
    World world = must(play({.paths = {{.name = "ring", .path = circle_path(1)}},
                             .followers = {{.name = "blur",
                                            .path = "ring",
                                            .options = {.speed = 1e6, .wrap = Wrap::loop}}},
                             .anchors = {{.name = "peg"}},
                             .orbiters = {{.name = "ship",
                                           .options = {.at = {100, -300}, .velocity = {0, 300}},
                                           .holds = {{0.5, 2}}}}}));
    EXPECT_TRUE(fails(world.advance_to(1e6), ErrorCode::limit));
    const Orbiter& ship = world.orbiters()[must(world.find_orbiter("ship"))];
    EXPECT_EQ(ship.time(), 0);
    must(world.advance_to(1));
    ASSERT_EQ(ship.events().size(), 1U);
    EXPECT_EQ(ship.events()[0].kind, EventKind::hook);
    EXPECT_TRUE(near(ship.position(), {100, 0}, 1e-12));
}

}  // namespace
}  // namespace wend::test

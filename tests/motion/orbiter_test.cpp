#include <algorithm>

#include "motion/orbit_support.hpp"

namespace wend::test::orbits {
namespace {

/// Pressed at (100, 0) about the origin, going toward +y at 100.
Orbiter circling(const OrbitRules& rules = {}, ArenaLayout layout = lone_anchor()) {
    return flyer(std::move(layout), {.at = {100, 0}, .velocity = {0, 100}, .rules = rules},
                 {Order::press(0)});
}

ArenaLayout anchor_on(const Track& track, const Patrol& patrol) {
    return {.anchors = {{.name = "a", .track = track, .patrol = patrol}}};
}

ArenaLayout drifting_anchor() { return anchor_on(track_of("M0 0L-3000 -4000"), {.speed = 25}); }

TEST(Orbiter, KeepsItsCircleAtAnyFrameRateAndForAnHour) {
    for (const int rate : {1, 30, 60, 144, 1000}) {
        Orbiter orbiter =
            flyer(lone_anchor(), {.at = {100, 0}, .velocity = {0, 300}}, {Order::press()});
        for (int frame = 0; frame < 10 * rate; ++frame) must(orbiter.step(1.0 / rate));
        EXPECT_TRUE(near(orbiter.position(), {15.425145, -98.803162}, 1e-6)) << rate;
        for (int second = 11; second <= 3600; ++second) must(orbiter.advance_to(second));
        EXPECT_NEAR(orbiter.position().length(), 100, 1e-6);
        EXPECT_TRUE(near(orbiter.position(), polar(100, 3 * 3600), 1e-6));
    }
}

TEST(Orbiter, HooksAndTurnsByItsRules) {
    struct Case {
        const char* what;
        Vec2 at;  // Going toward +x at 100.
        OrbitRules rules;
        double hook_time;
        double rate;
    };
    const OrbitRules instant{.hook = Hook::instant};
    for (const Case& row :
         std::vector<Case>{{"tangent", {-200, 50}, {}, 2, -2},
                           {"tangent, other side", {-200, -50}, {}, 2, 2},
                           {"already past", {30, 40}, {}, 0, -2},
                           {"right above", {0, 50}, {}, 0, -2},
                           {"right below", {0, -50}, instant, 0, 2},
                           {"instant", {-120, 160}, instant, 0, -0.5},
                           {"instant, straight at it", {-200, 0}, instant, 0, 0.5},
                           {"straight away", {200, 0}, {}, 0, 0.5},
                           {"positive", {-200, 50}, {.turn = Turn::positive}, 2, 2},
                           {"negative", {-200, -50}, {.turn = Turn::negative}, 2, -2},
                           {"turn rate", {-200, 50}, {.turn_rate = 5}, 2, -5},
                           {"simple", {-120, 160}, OrbitRules::simple(), 0, pi / 3}}) {
        SCOPED_TRACE(row.what);
        const Vec2 hook = row.at + Vec2{100 * row.hook_time, 0};
        Orbiter orbiter =
            flyer(lone_anchor(), {.at = row.at, .velocity = {100, 0}, .rules = row.rules},
                  {Order::press(), Order::release().at(row.hook_time + 1.5)});
        const OrbiterSnapshot held = later(orbiter, row.hook_time + 1);
        EXPECT_EQ(held.state, OrbiterState::orbit);
        EXPECT_TRUE(near(held.position, hook.rotated(row.rate), 1e-9));
        EXPECT_TRUE(near(held.velocity, held.position.perpendicular() * row.rate, 1e-9));
        EXPECT_NEAR(held.turn_rate, row.rate, 1e-12);
        EXPECT_NEAR(held.orbit.radius, hook.length(), 1e-9);

        const Flight flight = fly(orbiter, row.hook_time + 2.5);
        ASSERT_TRUE(
            tells(flight.story, {{row.hook_time, "hook a"}, {row.hook_time + 1.5, "release a"}}));
        EXPECT_TRUE(near(flight.events[0].position, hook, 1e-9));
        EXPECT_TRUE(near(flight.events[0].normal, hook.normalized(), 1e-9));
        const Vec2 off = hook.rotated(1.5 * row.rate);
        const Vec2 heading = (off.perpendicular() * row.rate).normalized();
        EXPECT_TRUE(near(orbiter.position(), off + heading * 100, 1e-9));
    }
}

TEST(Orbiter, AnEarlyReleaseCallsThePressOff) {
    Orbiter orbiter = flyer(lone_anchor(), {.at = {-200, 50}, .velocity = {100, 0}},
                            {Order::press(), Order::release().at(1)});
    EXPECT_EQ(later(orbiter, 0.5).state, OrbiterState::approach);
    EXPECT_TRUE(tells(fly(orbiter, 5).story, {}));
    EXPECT_TRUE(near(orbiter.position(), {300, 50}, 1e-9));
}

TEST(Orbiter, ASlingKeepsTheSpeedOfTheOrbit) {
    Orbiter orbiter = circling({.turn_rate = 3, .sling = true});
    must(orbiter.send(Order::release().at(pi / 6)));
    EXPECT_TRUE(near(later(orbiter, 9).velocity, {-300, 0}, 1e-9));
}

TEST(Orbiter, ChoosesTheAnchorThatItForecasts) {
    // In order of distance from the start, and only the last two are good to take.
    const ArenaLayout layout{
        .anchors = {{.name = "behind", .at = {-10, 20}},
                    {.name = "in the way", .at = {100, 5}, .radius = 10, .on_hit = OnHit::report},
                    {.name = "good", .at = {150, 60}},
                    {.name = "far", .at = {400, -60}}}};
    ArenaLayout walled = layout;
    walled.walls = {{.from = {140, -500}, .to = {140, 500}}};
    const ArenaLayout tied{
        .anchors = {{.name = "first", .at = {50, 9}}, {.name = "second", .at = {50, -9}}}};
    const auto taken = [](const ArenaLayout& among, const OrbitRules& rules) {
        Orbiter orbiter = flyer(among, {.velocity = {100, 0}, .rules = rules});
        const std::optional<HookForecast> forecast = orbiter.predict_hook();
        must(orbiter.send(Order::press()));
        const Flight flight = fly(orbiter, 5);
        const auto hook = std::ranges::find(flight.events, EventKind::hook, &OrbiterEvent::kind);
        EXPECT_EQ(forecast.has_value(), hook != flight.events.end());
        if (!forecast || hook == flight.events.end()) return flight.story.at(0).what;
        EXPECT_EQ(forecast->anchor, hook->index);
        EXPECT_EQ(forecast->time, hook->time);
        EXPECT_EQ(forecast->position, hook->position);
        EXPECT_EQ(forecast->orbit, orbiter.snapshot().orbit);
        return orbiter.arena().anchor_name(hook->index);
    };
    EXPECT_EQ(taken(layout, {}), "behind");
    EXPECT_EQ(taken(tied, {}), "first");
    EXPECT_EQ(taken(layout, {.choose = Choose::best}), "good");
    EXPECT_EQ(taken(layout, {.choose = Choose::best, .range = 160}), "miss");
    EXPECT_EQ(taken(walled, {.choose = Choose::best}), "miss");

    Orbiter named = flyer(layout, {.velocity = {100, 0}}, {Order::press(3), Order::press(2).at(1)});
    EXPECT_TRUE(
        tells(fly(named, 5).story, {{1 - std::sqrt(75) / 100, "hit in the way"}, {4, "hook far"}}));
}

TEST(Orbiter, APressThatCannotHookIsAMiss) {
    const auto misses = [](const ArenaLayout& layout, Vec2 at, const OrbitRules& rules,
                           const Told& told) {
        Orbiter orbiter = flyer(layout, {.at = at, .velocity = {100, 0}, .rules = rules});
        EXPECT_FALSE(orbiter.predict_hook());
        must(orbiter.send(Order::press()));
        EXPECT_TRUE(tells(fly(orbiter, 5).story, {told}));
        EXPECT_TRUE(near(orbiter.position(), at + Vec2{500, 0}, 1e-9));
        EXPECT_EQ(orbiter.snapshot().state, OrbiterState::fly);
    };
    misses({}, {0, 0}, {}, {0, "miss"});
    misses(lone_anchor(), {-200, 50}, {.range = 206}, {0, "miss"});
    misses(lone_anchor(), {0, 0}, {}, {0, "miss a"});
    misses(lone_anchor(), {0, 0}, OrbitRules::simple(), {0, "miss a"});
    misses(lone_anchor(), {-200, 0}, {}, {2, "miss a"});
}

TEST(Orbiter, WithNoSpeedOnlyATurnRateMovesIt) {
    Orbiter still =
        flyer(lone_anchor(), {.at = {30, 40}}, {Order::press().at(1), Order::release().at(2)});
    EXPECT_EQ(still.snapshot().direction, (Vec2{1, 0}));
    EXPECT_EQ(later(still, 1.5).velocity, Vec2{});
    EXPECT_TRUE(tells(fly(still, 3).story, {{1, "hook a"}, {2, "release a"}}));
    EXPECT_TRUE(near(still.position(), {30, 40}, 1e-9));
    EXPECT_NEAR(still.snapshot().direction.length(), 1, 1e-12);
    const Orbiter turned =
        flyer(lone_anchor(), {.at = {30, 40}, .rules = OrbitRules::simple()}, {Order::press()});
    EXPECT_TRUE(near(later(turned, 3).position, {-30, -40}, 1e-9));
}

TEST(Orbiter, ReelsAlongASpiralToItsLimit) {
    struct Case {
        Reel reel;
        double anchor_radius;
        double used;  // Of the reel's speed.
        double limit;
    };
    for (const Case& row : std::vector<Case>{{{.speed = -20, .min_radius = 40}, 0, -20, 40},
                                             {{.speed = 60, .max_radius = 250}, 0, 60, 250},
                                             {{.speed = -500, .min_radius = 10}, 0, -90, 10},
                                             {{.speed = -20}, 0, -20, 100 * default_tolerance},
                                             {{.speed = -20, .min_radius = 5}, 30, -20, 30}}) {
        SCOPED_TRACE(row.limit);
        Orbiter orbiter = circling({.reel = row.reel}, lone_anchor(row.anchor_radius));
        const double reached = (row.limit - 100) / row.used;
        const double pitch = std::sqrt(100 * 100 - row.used * row.used) / row.used;
        const double halfway = (100 + row.limit) / 2;
        const OrbiterSnapshot reeling = later(orbiter, reached / 2);
        EXPECT_TRUE(near(reeling.position, polar(halfway, pitch * std::log(halfway / 100)), 1e-9));
        EXPECT_NEAR(reeling.velocity.length(), 100, 1e-9);
        EXPECT_NEAR(reeling.velocity.dot(reeling.position) / halfway, row.used, 1e-9);
        EXPECT_TRUE(tells(fly(orbiter, reached + 1).story, {{0, "hook a"}}));
        // It may keep a little clear of the anchor's rim.
        if (row.anchor_radius > 0) {
            EXPECT_NEAR(orbiter.position().length(), row.limit + default_tolerance,
                        default_tolerance);
            continue;
        }
        const double angle = pitch * std::log(row.limit / 100) + 100 / row.limit;
        EXPECT_TRUE(near(orbiter.position(), polar(row.limit, angle), 1e-9));
    }
}

TEST(Orbiter, ReelsEvenlyAtATurnRate) {
    Orbiter orbiter = circling({.turn_rate = 2});
    must(orbiter.send(Order::reel(300).at(1)));
    must(orbiter.send(Order::reel(0).at(3)));
    EXPECT_TRUE(near(later(orbiter, 2).position, polar(400, 4), 1e-9));
    EXPECT_TRUE(near(later(orbiter, 2).velocity, Vec2{300, 800}.rotated(4), 1e-9));
    EXPECT_TRUE(near(later(orbiter, 5).position, polar(700, 10), 1e-9));
}

TEST(Orbiter, CirclesAMovingAnchorAtItsRelativeSpeed) {
    // Seen from the anchor, which goes at (-15, -20), it passes 50 away at 100.
    Orbiter orbiter =
        flyer(drifting_anchor(), {.at = {-200, -50}, .velocity = {85, -20}}, {Order::press()});
    EXPECT_TRUE(tells(fly(orbiter, 3).story, {{2, "hook a"}}, 1e-3));
    EXPECT_TRUE(near(orbiter.position(), Vec2{-45, -60} + polar(50, 2 - pi / 2), 0.05));
}

TEST(Orbiter, HooksAnAnchorOnACurveWithNoJump) {
    const Track ring = must(bake(circle_path(80)));
    Orbiter orbiter = flyer(anchor_on(ring, {.speed = 60, .wrap = Wrap::loop}),
                            {.at = {-400, 200}, .velocity = {250, 0}}, {Order::press()});
    Orbiter scout = orbiter;
    const double hooked = fly(scout, 9).events.at(0).time;
    const OrbiterSnapshot before = later(orbiter, hooked - 1e-7);
    const OrbiterSnapshot after = later(orbiter, hooked + 1e-7);
    EXPECT_EQ(before.state, OrbiterState::approach);
    EXPECT_EQ(after.state, OrbiterState::orbit);
    EXPECT_TRUE(near(after.position, before.position, 1e-4));
    EXPECT_TRUE(near(after.direction, before.direction, 1e-3));
    for (const double time : {3.0, 7.7, 100.0}) {
        const Vec2 center = ring.point_at(60 * time);
        EXPECT_NEAR(later(orbiter, time).position.distance_to(center), after.orbit.radius, 1e-9);
    }
}

TEST(Orbiter, KnowsWhenToReleaseForATarget) {
    Orbiter plain = circling();
    EXPECT_NEAR(plain.release_time({-500, 100}).value_or(no_number), pi / 2, 1e-9);
    EXPECT_FALSE(plain.release_time({50, 50}));
    must(plain.advance_to(2));
    EXPECT_NEAR(plain.release_time({-500, 100}).value_or(no_number), 2.5 * pi, 1e-9);
    EXPECT_FALSE(flyer(lone_anchor(), {.velocity = {1, 0}}).release_time({500, 0}));

    const std::vector<Orbiter> orbiters{circling(),
                                        circling({.turn = Turn::negative}),
                                        circling({.reel = {.speed = 10}}),
                                        circling({.reel = {.speed = -30, .min_radius = 40}}),
                                        circling({.turn_rate = 2, .reel = {.speed = 15}}),
                                        circling({.hook = Hook::instant}, drifting_anchor())};
    for_all(30, orbiters.size(), [&](Random& random, std::size_t kind) {
        Orbiter orbiter = orbiters[kind - 1];
        must(orbiter.advance_to(random.between(0, 3)));
        const Vec2 target = polar(random.between(900, 2000), random.between(0, 2 * pi));
        const double when = orbiter.release_time(target).value_or(no_number);
        ASSERT_GE(when, orbiter.time());
        must(orbiter.send(Order::release().at(when)));
        const OrbiterSnapshot off = later(orbiter, when);
        const double wait = off.position.distance_to(target) / off.velocity.length();
        EXPECT_TRUE(near(later(orbiter, when + wait).position, target, default_tolerance));
    });
}

TEST(Orbiter, ForecastsTheFlightThatAReleaseGives) {
    ArenaLayout layout = lone_anchor();
    layout.walls = {{"side", {-200, -900}, {-200, 900}, OnHit::bounce}};
    layout.obstacles = {{"coin", {-100, 100}, 10, OnHit::report}, {"rock", {320, 100}, 20}};
    Orbiter orbiter = circling({}, layout);
    must(orbiter.advance_to(pi / 2));
    FlightForecast forecast;
    must(orbiter.predict_flight(20, forecast));
    ASSERT_EQ(forecast.points.size(), 3U);
    EXPECT_TRUE(near(forecast.points[0], {0, 100}, 1e-9));
    EXPECT_TRUE(near(forecast.points[1], {-200, 100}, 1e-9));
    EXPECT_TRUE(near(forecast.points[2], {300, 100}, 1e-6));
    must(orbiter.send(Order::release()));
    must(orbiter.step(20));
    EXPECT_EQ(forecast.hits.size(), 4U);
    EXPECT_TRUE(std::ranges::equal(forecast.hits, orbiter.events().subspan(1)));
}

TEST(Orbiter, LeavesATrailWhereItFlew) {
    for (const ArenaLayout& layout : {lone_anchor(), drifting_anchor()}) {
        Orbiter orbiter =
            flyer(layout, {.at = {-200, 80}, .velocity = {200, 0}, .trail_seconds = 9},
                  {Order::press(), Order::reel(25).at(3), Order::release().at(6),
                   Order::join(track_of("M0 0C300 300 600 -300 900 0")).at(6.5)});
        const Orbiter start = orbiter;
        must(orbiter.advance_to(9.5));
        const Track trail = must(bake(must(orbiter.trail())));
        double flown = 0;
        Vec2 last = later(start, 0.5).position;
        EXPECT_TRUE(near(trail.point_at(0), last, default_tolerance));
        Orbiter again = start;
        for (int i = 50; i <= 950; ++i) {
            must(again.advance_to(i / 100.0));
            EXPECT_LE(must(trail.nearest(again.position())).gap, default_tolerance) << i;
            flown += std::exchange(last, again.position()).distance_to(again.position());
        }
        EXPECT_NEAR(trail.length(), flown, 1);
        EXPECT_NEAR(must(bake(must(orbiter.trail(1)))).length(), 200, 0.05);
    }
}

TEST(Orbiter, TakesOverFromAFollower) {
    Follower follower = must(follow(track_of("M0 0L300 400"), {.speed = 50}));
    must(follower.advance_to(2));
    const Orbiter orbiter = must(launch(must(bake_arena({})), follower));
    EXPECT_EQ(orbiter.time(), 2);
    EXPECT_EQ(orbiter.position(), follower.position());
    EXPECT_TRUE(near(later(orbiter, 20).position, {600, 800}, 0.02));
}

TEST(Orbiter, JoinsATrackWithNoJumpAndFliesOffItsEnd) {
    // Half a turn of radius 50 leads onto the track, 100 along it.
    const Track track = track_of("M100 100H-400", {{"skipped", 50}, {"gate", 300}});
    Orbiter orbiter =
        flyer({}, {.velocity = {100, 0}}, {Order::join(track, {.s = 100, .turn_radius = 50})});
    EXPECT_EQ(later(orbiter, 1).state, OrbiterState::join);
    EXPECT_NEAR(later(orbiter, pi / 2 + 1).s, 200, 0.02);
    EXPECT_TRUE(tells(fly(orbiter, pi / 2 + 5).story,
                      {{pi / 2, "join"}, {pi / 2 + 2, "marker gate"}, {pi / 2 + 4, "leave"}},
                      1e-3));
    EXPECT_TRUE(near(orbiter.position(), {-500, 100}, 0.02));

    const Track ring = must(bake(circle_path(150)));
    for_all(10, 1, [&](Random& random, std::size_t) {
        Orbiter joiner = flyer(
            {}, {.at = random.point(-300, 300), .velocity = polar(200, random.between(0, 7))});
        OrbiterSnapshot last = joiner.snapshot();
        must(joiner.send(Order::join(ring)));
        for (int frame = 0; frame < 800; ++frame) {
            must(joiner.step(0.01));
            const OrbiterSnapshot now = joiner.snapshot();
            ASSERT_NEAR(now.position.distance_to(last.position), 2, 0.03);
            ASSERT_TRUE(near(now.direction, last.direction, 2.0 / 50 + 0.005));
            last = now;
        }
        EXPECT_EQ(last.state, OrbiterState::follow);
        EXPECT_NEAR(last.position.length(), 150, default_tolerance);
    });
}

TEST(Orbiter, LapsAClosedTrackUntilItLeaves) {
    Orbiter orbiter = flyer(
        {}, {.velocity = {0, 100}},
        {Order::place(track_of("M0 0H100V100H0Z", {{"gate", 150}}), 100), Order::leave().at(5.5)});
    EXPECT_TRUE(tells(fly(orbiter, 7.5).story,
                      {{0.5, "marker gate"}, {4.5, "marker gate"}, {5.5, "leave"}}));
    EXPECT_TRUE(near(orbiter.position(), {-150, 100}, 0.02));
}

TEST(Orbiter, RefusesBadInputAndCarriesOnLikeItsCopy) {
    using enum ErrorCode;
    EXPECT_TRUE(fails(bake_arena({.anchors = {{"a"}, {"a"}}}), duplicate_name, {"anchors[1]"}));
    EXPECT_TRUE(
        fails(bake_arena({.obstacles = {{.radius = -1}}}), bad_value, {"obstacles[0]", "radius"}));
    EXPECT_TRUE(fails(bake_arena({.walls = {{.to = {no_number, 0}}}}), not_finite, {"walls[0]"}));
    EXPECT_TRUE(
        fails(bake_arena({.corridor = Corridor{.difficulty = 2}}), bad_value, {"difficulty"}));
    EXPECT_TRUE(fails(bake_arena(anchor_on(track_of("M0 0H9"), {.wrap = Wrap::loop})), bad_value,
                      {"wrap"}));
    const Arena arena = must(bake_arena(lone_anchor()));
    EXPECT_TRUE(fails(arena.find_anchor("b"), unknown_name, {"b"}));
    EXPECT_FALSE(arena.anchor(1));
    EXPECT_TRUE(fails(launch(arena, {.velocity = {no_number, 0}}), not_finite, {"velocity"}));
    EXPECT_TRUE(fails(launch(arena, {.radius = -1}), bad_value, {"radius"}));
    EXPECT_TRUE(fails(launch(arena, {.rules = {.wall_grace = -1}}), bad_value, {"wallGrace"}));

    ArenaLayout layout = lone_anchor();
    layout.obstacles = {{"coin", {0, 100}, 5, OnHit::report}};
    Orbiter orbiter = circling({}, layout);
    must(orbiter.send(Order::reel(3).at(9)));
    must(orbiter.advance_to(2));
    Orbiter copy = orbiter;
    FlightForecast forecast;
    EXPECT_TRUE(fails(orbiter.step(-1), bad_value));
    EXPECT_TRUE(fails(orbiter.advance_to(no_number), not_finite));
    EXPECT_TRUE(fails(orbiter.send(Order::release().at(1)), bad_value, {"time"}));
    EXPECT_TRUE(fails(orbiter.send(Order::reel(no_number)), not_finite, {"speed"}));
    EXPECT_TRUE(fails(orbiter.send(Order::set_velocity({0, no_number})), not_finite, {"velocity"}));
    EXPECT_FALSE(orbiter.send(Order::press(1)));
    EXPECT_FALSE(orbiter.send({.kind = Order::Kind::join}));
    EXPECT_TRUE(fails(orbiter.predict_flight(-1, forecast), bad_value));
    EXPECT_TRUE(fails(orbiter.trail(no_number), not_finite));
    EXPECT_EQ(orbiter.time(), 2);
    EXPECT_TRUE(std::ranges::equal(orbiter.events(), copy.events()));
    EXPECT_EQ(fly(orbiter, 20).events, fly(copy, 20).events);
    EXPECT_EQ(orbiter.snapshot(), copy.snapshot());
}

}  // namespace
}  // namespace wend::test::orbits

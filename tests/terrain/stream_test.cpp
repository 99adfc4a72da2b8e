#include <algorithm>
#include <cmath>
#include <map>
#include <wend/terrain/stream.hpp>

#include "support/testing.hpp"

namespace wend::test {
namespace {

std::vector<Chunk> chunks_in(const StreamOptions& options, double from_x, double to_x) {
    GroundStream stream = must(stream_ground(options));
    must(stream.set_window(from_x, to_x));
    return {stream.chunks().begin(), stream.chunks().end()};
}

const Path& path_in(const Chunk& chunk) { return chunk.ground.track().path(); }

/// The direction and curvature with which a cubic leaves its first point.
std::pair<Vec2, double> departure(const Cubic& cubic) {
    const Vec2 leg = cubic.p1 - cubic.p0;
    if (leg == Vec2{}) {
        const Vec2 chord = cubic.p3 - cubic.p0;
        return {chord.normalized(), chord.cross(cubic.p2 - cubic.p0) == 0 ? 0 : HUGE_VAL};
    }
    return {leg.normalized(), 2 * leg.cross(cubic.p2 - cubic.p1) / (3 * std::pow(leg.length(), 3))};
}

void expect_g2_between(const Cubic& before, const Cubic& after) {
    const auto [backward, bend_backward] = departure(before.reversed());
    const auto [forward, bend] = departure(after);
    EXPECT_EQ(before.p3, after.p0);
    EXPECT_TRUE(near(-backward, forward, 1e-9));
    EXPECT_LE(std::abs(bend + bend_backward) * std::max(before.length(), after.length()), 1e-6)
        << "at " << after.p0 << ", between lengths " << before.length() << " and "
        << after.length();
}

/// Checks every join and seam, and all that each chunk says of its neighbours.
void expect_seamless(const std::vector<Chunk>& chunks) {
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        SCOPED_TRACE("chunk " + std::to_string(chunks[i].number));
        const Path& path = path_in(chunks[i]);
        const GroundContext& context = chunks[i].ground.options().context;
        EXPECT_EQ(path.knots.front().at, Vec2{});
        EXPECT_EQ(context.origin, chunks[i].origin);
        for (std::size_t k = 1; k < path.segment_count(); ++k) {
            if (path.knots[k].mode == KnotMode::corner) continue;
            expect_g2_between(path.segment(k - 1), path.segment(k));
        }
        if (i + 1 == chunks.size()) break;

        const Chunk& next = chunks[i + 1];
        const GroundContext& beyond = next.ground.options().context;
        const Vec2 end = path.knots.back().at;
        const Vec2 step = next.origin - chunks[i].origin;
        EXPECT_EQ(step.x, end.x + chunks[i].gap);
        EXPECT_NEAR(beyond.start_s - context.start_s, chunks[i].ground.track().length(),
                    1e-9 * end.x + 4e-16 * beyond.start_s);
        ASSERT_EQ(context.after.has_value(), chunks[i].gap == 0);
        ASSERT_EQ(beyond.before.has_value(), chunks[i].gap == 0);
        if (chunks[i].gap > 0) continue;
        EXPECT_EQ(step, end);
        const Cubic last = path.segment(path.segment_count() - 1);
        const Cubic first = path_in(next).segment(0);
        expect_g2_between(last, first.transformed(Transform::translation(end)));
        for (const double t : {0.0, 0.3, 1.0}) {
            EXPECT_TRUE(near(context.after->point(t), first.point(t) + end, 1e-12 * end.x));
            EXPECT_TRUE(near(beyond.before->point(t), last.point(t) - end, 1e-12 * end.x));
        }
    }
}

constexpr const char* over_its_start = "M0 0C350 0 550 -200 150 -200S-250 -400 50 -400S650 0 850 0";
constexpr const char* over_its_end = "M0 0C200 0 500 -400 800 -400S1100 -200 700 -200S500 0 850 0";

StreamOptions mixed_ground(std::uint32_t seed) {
    StreamOptions options{.seed = seed,
                          .hills = {{.difficulty = 1, .length = 700.1, .wavelength = 500},
                                    {.name = "calm", .difficulty = 0, .descent = 0.3}},
                          .start = {-0.3, 70.7}};
    for (const char* drawing : {
             "M0 0H400",
             "M900.3 300.1L500 0",               // Right to left, and off the grid.
             "M5 5C100 -200 300 200 405.7 -50",  // A single cubic.
             "M0 0C0 0 200 100 300 100",         // A collapsed handle.
             "M0 0C0 -150 300 -150 300 0",       // Upright ends.
             "M0 0L200 50L400 -30L600 0",        // Kinks.
             "M0 0H0L20 5",                      // Tiny, with a repeated knot.
             over_its_start,
         }) {
        options.presets.push_back({.path = path_of(drawing)});
    }
    options.presets.push_back({.path = path_of(over_its_end), .rules = {.next = {"calm", "step"}}});
    options.presets.push_back({.name = "step", .path = path_of("M0 0H200V80H400"), .gap = 90.01});
    for (Knot& knot : options.presets.back().path.knots) knot.mode = KnotMode::corner;
    return options;
}

TEST(Stream, IsSeamlessInAnyOrder) { expect_seamless(chunks_in(mixed_ground(1), -5, 150'000)); }

TEST(Stream, IsSeamlessForRandomPresetsAtAnyScale) {
    for_all(8, 4, [](Random& random, std::size_t cubics) {
        const double unit = random.chance(0.5) ? 1 : 0.01;
        StreamOptions options{.seed = static_cast<std::uint32_t>(random.below(1000)),
                              .hills = {{.difficulty = random.between(0, 1),
                                         .length = unit * random.between(300, 3000),
                                         .wavelength = unit * random.between(200, 3000),
                                         .descent = random.between(-1, 1)}},
                              .y_axis = random.chance(0.5) ? YAxis::up : YAxis::down,
                              .tolerance = unit * 0.01};
        while (options.presets.size() < 3) {
            Path path{.knots = std::vector<Knot>(cubics + 1)};
            double x = 0;
            for (Knot& knot : path.knots) {
                const auto handle = [&] {
                    return Vec2{random.between(5, 100), random.between(-100, 100)} * unit;
                };
                x += random.between(200, 500);
                knot = {Vec2{x, random.between(-150, 150)} * unit, -handle(), handle()};
            }
            options.presets.push_back({.path = random.chance(0.5) ? path : path.reversed()});
        }
        const std::vector<Chunk> chunks = chunks_in(options, 0, 12'000 * unit);
        expect_seamless(chunks);
        for (const Chunk& chunk : chunks) {
            const Path& path = path_in(chunk);
            for (int i = 0; i <= 100; ++i) {
                const Location where = path.locate(i / 100.0);
                ASSERT_GT(path.segment(where.segment).tangent(where.t).x, 0) << "an overhang";
            }
        }
    });
}

TEST(Stream, IsAsExactAfterAHundredMillionUnits) {
    const std::vector<Chunk> chunks = chunks_in(
        {.hills = {{.length = 10'000.1, .wavelength = 5000, .descent = 0.3}}}, 1e8, 1.001e8);
    EXPECT_GE(chunks.size(), 9U);
    expect_seamless(chunks);
    // Three units across and four down, from one end of the run to the other.
    const Chunk far = chunks_in({.presets = {{.path = path_of("M0 0L30000 40000")}}}, 1e8, 1e8)[0];
    EXPECT_EQ(far.origin, Vec2(30'000, 40'000) * 3333);
    EXPECT_EQ(far.ground.options().context.start_s, 50'000 * 3333);
}

TEST(Stream, IsTheSameHoweverTheWindowMoved) {
    GroundStream fresh = must(stream_ground(mixed_ground(2)));
    GroundStream all = fresh;
    must(all.set_window(-1e9, 45'000));
    for_all(3, 1, [&](Random& random, std::size_t /*size*/) {
        GroundStream stream = fresh;
        std::map<std::uint64_t, int> alive;
        double x = 0;
        for (int move = 0; move < 30; ++move) {
            x = random.chance(0.3) ? random.between(-3000, 30'000) : x + random.between(-400, 400);
            const double to_x = x + random.between(0, 2000);
            must(stream.set_window(x, to_x));
            if (random.chance(0.2)) stream = GroundStream(stream);
            for (const std::uint64_t number : stream.retired()) EXPECT_EQ(alive.erase(number), 1U);
            for (const Chunk& chunk : stream.arrived()) EXPECT_EQ(++alive[chunk.number], 1);

            std::vector<std::uint64_t> reaching;
            for (const Chunk& chunk : all.chunks()) {
                const Box box = path_in(chunk).bounds();
                const double end = path_in(chunk).knots.back().at.x + chunk.gap;
                if (chunk.origin.x + box.min.x > to_x) continue;
                if (chunk.origin.x + std::max(box.max.x, end) >= x)
                    reaching.push_back(chunk.number);
            }
            ASSERT_EQ(stream.chunks().size(), alive.size());
            ASSERT_EQ(alive.size(), reaching.empty() ? 0 : reaching.back() - reaching[0] + 1);
            for (std::size_t i = 0; i < alive.size(); ++i) {
                const Chunk& chunk = stream.chunks()[i];
                const Chunk& expected = all.chunks()[reaching[0] + i];
                EXPECT_TRUE(alive.contains(chunk.number) && chunk.number == expected.number);
                EXPECT_EQ(chunk.origin, expected.origin);
                EXPECT_TRUE(path_in(chunk) == path_in(expected));
                EXPECT_EQ(chunk.ground.options().context.start_s,
                          expected.ground.options().context.start_s);
            }
        }
    });
    EXPECT_NE(chunks_in(mixed_ground(3), 9000, 9000)[0].origin,
              chunks_in(mixed_ground(2), 9000, 9000)[0].origin);
}

TEST(Stream, RedrawsOnlyTheEndsOfAPresetAndCarriesItsProps) {
    const Path level = path_of("M0 0C100 0 200 0 300 0");
    for (const Chunk& chunk : chunks_in({.presets = {{.path = level}}, .hills = {{}}}, 0, 9000)) {
        EXPECT_TRUE(path_in(chunk) == level || path_in(chunk).knots.back().at.x == 2000);
    }

    // Each is 500 long, so only 100 at each end may change.
    const std::vector<Chunk> chunks =
        chunks_in({.presets = {{.name = "down",
                                .path = path_of("M1400 800L1000 500"),
                                .rules = {.next = {"flat"}},
                                .props = {{"tree", {1200, 640}, 1}, {"coin", {1380, 755}}}},
                               {.name = "flat", .path = path_of("M0 0H500")}},
                   .first = "down",
                   .depth = 25},
                  0, 500);
    const Ground& down = chunks[0].ground;
    for (int x = 0; x <= 320; x += 20) EXPECT_NEAR(down.top_at(x)->position.y, 0.75 * x, 1e-9);
    EXPECT_NEAR(chunks[1].ground.top_at(101)->position.y, 0, 1e-9);
    EXPECT_EQ(chunks[1].origin, Vec2(400, 300));
    EXPECT_EQ(chunks[0].props[0], (Prop{"tree", {200, 140}, 1}));
    const double changed = down.top_at(380)->position.y;
    EXPECT_GT(std::abs(changed - 285), 1);
    EXPECT_TRUE(near(chunks[0].props[1].at, {380, changed - 30}, 1e-9));
    EXPECT_NEAR(*down.options().baseline, 325, 1e-9);
}

TEST(Stream, FollowsWeightsAndRules) {
    const Path flat = path_of("M0 0H10");
    GroundStream stream = must(stream_ground(
        {.presets = {{"gate", flat, {.weight = 0, .next = {"rest"}}},
                     {"rest", flat, {.next = {"hard"}}},
                     {"rocks", flat, {.weight = 3, .next = {"rest"}, .tags = {"hard"}}},
                     {"ice", flat, {.next = {"rest", "gate"}, .tags = {"cold", "hard"}}}},
         .first = "gate"}));
    must(stream.set_window(0, 8005));
    EXPECT_EQ(stream.chunks()[0].name, "gate");
    int rocks = 0;
    for (const Chunk& chunk : stream.chunks().subspan(1)) {
        ASSERT_EQ(chunk.number % 2 == 1 ? chunk.name : chunk.tags.back(),
                  chunk.number % 2 == 1 ? "rest" : "hard");
        rocks += chunk.name == "rocks" ? 1 : 0;
    }
    EXPECT_NEAR(rocks, 300, 35);  // Four standard deviations.
}

TEST(Stream, HillsGrowSteeperAndHaveGapsThatCanBeCleared) {
    for (const auto& [difficulty, steepest] : {std::pair{0.0, 0.45}, {0.5, 1.2}, {1.0, 2.0}}) {
        const std::vector<Chunk> chunks =
            chunks_in({.hills = {{.difficulty = difficulty, .length = 100, .gap_chance = 0.5}},
                       .y_axis = YAxis::up,
                       .tolerance = 1e-4},
                      0, 4000);
        double slope = 0;
        int gaps = 0;
        for (std::size_t i = 0; i + 1 < chunks.size(); ++i) {
            const std::vector<Knot>& knots = path_in(chunks[i]).knots;
            for (const Knot& knot : knots)
                slope = std::max(slope, std::abs(knot.out.y / knot.out.x));
            const double gap = chunks[i].gap;
            if (gap == 0) continue;
            ++gaps;
            const Vec2 lip = knots.back().out.normalized();
            const double drop = chunks[i].origin.y + knots.back().at.y - chunks[i + 1].origin.y;
            // At a speed of sqrt(gravity * gap), a parabola falls by this much.
            EXPECT_LT(gap / (2 * lip.x * lip.x) - gap * lip.y / lip.x, drop);
            EXPECT_TRUE(lip.y > 0.25 && drop > 0 && path_in(chunks[i + 1]).knots[0].out.y < 0);
        }
        EXPECT_TRUE(slope > steepest / 2 && slope < steepest) << slope;
        EXPECT_NEAR(gaps, 19, 10);
    }
}

TEST(Stream, AnswersQueriesInTheWorld) {
    GroundStream stream =
        must(stream_ground({.presets = {{.path = path_of("M0 0L40 30")}}, .start = {1000, 0}}));
    EXPECT_FALSE(stream.top_at(1100));
    EXPECT_TRUE(fails(stream.cast({.direction = {}}), ErrorCode::bad_value, {"direction"}));
    must(stream.set_window(1000, 1200));
    for (const double x : {100.0, 120.0}) {
        EXPECT_TRUE(near(stream.top_at(1000 + x)->position, {1000 + x, 0.75 * x}, 1e-9));
        EXPECT_NEAR(stream.top_at(1000 + x)->s, 1.25 * x, 1e-9);
    }
    EXPECT_FALSE(stream.top_at(1100, 76));
    const GroundHit hit =
        must(stream.cast({.from = {1200, 75}, .direction = {-1, 0}, .radius = 6})).value();
    EXPECT_NEAR(hit.distance, 90, 1e-6);
    EXPECT_TRUE(near(hit.position, {1106.4, 79.8}, 1e-6));
}

TEST(Stream, RefusesWhatCannotBeGround) {
    using enum ErrorCode;
    const Path flat = path_of("M0 0H100");
    const auto after_flat = [&](Preset preset) {
        return StreamOptions{.presets = {{"a", flat}, std::move(preset)}};
    };
    const std::vector<std::tuple<StreamOptions, ErrorCode, std::string_view>> cases{
        {{}, missing, "presets: "},
        {{.hills = {{.rules = {.weight = 0}}}}, bad_value, "hills[0].weight: every weight is 0"},
        {{.hills = {{}, {}}}, duplicate_name, "hills[1].name: "},
        {{.hills = {{}}, .first = "x"}, unknown_name, "first: "},
        {{.hills = {{.difficulty = 2}}}, bad_value, "hills[0].difficulty: "},
        {{.hills = {{.length = 0}}}, bad_value, "hills[0].length: "},
        {{.hills = {{.wavelength = 1}}}, bad_value, "hills[0].wavelength: "},
        {{.hills = {{.descent = NAN}}}, not_finite, "hills[0].descent: "},
        {{.hills = {{.gap_chance = -1}}}, bad_value, "hills[0].gapChance: "},
        {{.hills = {{}}, .depth = 0}, bad_value, "depth: "},
        {{.hills = {{}}, .start = {0, 1e13}}, tolerance, "start: "},
        {after_flat({"b", flat, {.weight = -1}}), bad_value, "presets[1].weight: "},
        {after_flat({"b", flat, {.next = {"a", "x"}}}), unknown_name, "presets[1].next[1]: "},
        {after_flat({"b", flat, {0, {"b"}}}), bad_value, "presets[1].next: this is a dead end"},
        {after_flat({}), missing, "presets[1].path.knots: "},
        {after_flat({"b", path_of("M0 0V90")}), bad_value, "presets[1].path: it has too little"},
        {after_flat({"b", path_of("M0 0H90V9Z")}), bad_value, "presets[1].path: a preset must be"},
        {after_flat({"b", path_of("M0 0C300 -90 -200 -90 99 0")}), bad_value, "crosses"},
        {after_flat({"b", path_of("M0 0C-90 -90 50 -90 99 0")}), bad_value, "its left end"},
        {{.presets = {{"a", path_of(over_its_end)}, {"b", path_of(over_its_start)}}},
         bad_value,
         "presets[0].path: its right end cannot join presets[1]: an overhang"},
        {after_flat({"b", flat, {}, {{"rock", {NAN, 0}}}}), not_finite, "presets[1].props[0].at"},
    };
    for (const auto& [options, code, phrase] : cases) {
        EXPECT_TRUE(fails(stream_ground(options), code, {phrase})) << phrase;
    }
}

TEST(Stream, RefusesAWindowPastALimitAndStaysAsItWas) {
    GroundStream stream = must(stream_ground({.hills = {{}}}));
    must(stream.set_window(0, 100));
    EXPECT_TRUE(fails(stream.set_window(0, 1e8), ErrorCode::limit, {"a window of"}));
    EXPECT_TRUE(fails(stream.set_window(1e10, 1e10), ErrorCode::limit, {"a jump of"}));
    EXPECT_TRUE(fails(stream.set_window(1e14, 1e14), ErrorCode::limit, {"too coarse"}));
    EXPECT_TRUE(fails(stream.set_window(9, 8), ErrorCode::bad_value, {"toX"}));
    EXPECT_TRUE(fails(stream.set_window(NAN, 8), ErrorCode::not_finite, {"fromX"}));
    EXPECT_TRUE(stream.chunks().size() == 1 && stream.arrived().size() == 1);
    must(stream.set_window(-1e15, -1));
    EXPECT_TRUE(stream.chunks().empty() && stream.retired().size() == 1);
}

}  // namespace
}  // namespace wend::test

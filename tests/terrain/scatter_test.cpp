#include <cmath>
#include <wend/terrain/scatter.hpp>

#include "support/testing.hpp"

namespace wend::test {
namespace {

std::vector<ScatterPoint> scattered_on(const Path& path, const ScatterOptions& options,
                                       double start_s = 0) {
    return must(scatter(must(bake_ground(path, {.context = {.start_s = start_s}})), options));
}

TEST(Scatter, KeepsItsSpacingAndItsChance) {
    const Path line = path_of("M0 0 H10000");
    const auto even = scattered_on(line, {.spacing = 4000, .jitter = 0});
    ASSERT_EQ(even.size(), 2U);
    EXPECT_TRUE(near(even[1].position, {6000, 0}, 0.01));

    const auto all = scattered_on(line, {.spacing = 10, .jitter = 0.7});
    ASSERT_EQ(all.size(), 1000U);
    double rolls = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        EXPECT_GE(all[i].s - all[i - 1].s, 3);
        rolls += all[i].roll;
    }
    // Each to four standard deviations.
    EXPECT_NEAR(rolls, 500, 37);
    const auto some = scattered_on(line, {.spacing = 10, .chance = 0.3});
    EXPECT_NEAR(static_cast<double>(some.size()), 300, 58);
    EXPECT_NE(scattered_on(line, {.seed = 1, .spacing = 10, .jitter = 0.7})[0].s, all[0].s);
}

TEST(Scatter, GoesBySlope) {
    // The top of a circle is at -y, and 628 places are a hundredth of a radian apart.
    const Path ring = circle_path(100);
    const auto top = scattered_on(ring, {.spacing = 1});
    EXPECT_NEAR(static_cast<double>(top.size()), 120, 2);
    for (const auto& place : top) EXPECT_LE(place.position.y, 0.01 - 100 * std::cos(0.6));
    const auto under = scattered_on(ring, {.spacing = 1, .min_slope = 3, .max_slope = 4});
    EXPECT_NEAR(static_cast<double>(under.size()), 28, 2);
    for (const auto& place : under) EXPECT_GT(place.position.y, 98);
    EXPECT_EQ(scattered_on(ring, {.spacing = 110, .max_slope = 4}).size(), 5U);
}

TEST(Scatter, PiecesAgreeWithTheWhole) {
    const Path whole = path_of("M0 0 C300 0 300 300 600 300 S900 0 1200 0");
    for_all(10, 1, [&](Random& random, std::size_t) {
        const ScatterOptions options{.seed = 7, .spacing = 30, .jitter = 1, .chance = 0.8};
        const double start = random.between(0, 1e8);
        const auto [left, right] = whole.split(whole.locate(random.between(0.1, 0.9)));
        auto pieces = scattered_on(left, options, start);
        for (const auto& place : scattered_on(right, options, start + must(bake(left)).length())) {
            pieces.push_back(place);
        }
        const auto expected = scattered_on(whole, options, start);
        ASSERT_EQ(pieces.size(), expected.size());
        ASSERT_FALSE(pieces.empty());
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            EXPECT_TRUE(near(pieces[i].position, expected[i].position, 0.02));
            EXPECT_EQ(pieces[i].roll, expected[i].roll);
        }
    });
}

TEST(Scatter, SaysWhichOptionIsWrong) {
    const Ground ground = must(bake_ground(path_of("M0 0 H100"), {.context = {.start_s = 1e14}}));
    using enum ErrorCode;
    EXPECT_TRUE(fails(scatter(ground, {.spacing = 0}), bad_value, {"spacing"}));
    EXPECT_TRUE(fails(scatter(ground, {.spacing = 1e-9}), limit, {"spacing", "places"}));
    EXPECT_TRUE(fails(scatter(ground, {.spacing = 0.01}), limit, {"spacing", "too fine"}));
    EXPECT_TRUE(fails(scatter(ground, {.jitter = 2}), bad_value, {"jitter"}));
    EXPECT_TRUE(fails(scatter(ground, {.chance = NAN}), not_finite, {"chance"}));
    EXPECT_TRUE(fails(scatter(ground, {.min_slope = 1}), bad_value, {"minSlope", "maxSlope"}));
}

}  // namespace
}  // namespace wend::test

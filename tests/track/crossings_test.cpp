#include <algorithm>
#include <cmath>

#include "support/reference.hpp"
#include "support/testing.hpp"

namespace wend::test {
namespace {

void expect_stretches(std::string_view svg_data, const Circle& circle,
                      const std::vector<Stretch>& expected) {
    SCOPED_TRACE(svg_data);
    std::vector<Stretch> found{{1, 2}};
    must(track_of(svg_data).stretches_in(circle, found));
    ASSERT_EQ(found.size(), expected.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
        EXPECT_NEAR(found[i].from, expected[i].from, 1e-9);
        EXPECT_NEAR(found[i].to, expected[i].to, 1e-9);
    }
}

TEST(Stretches, RunThroughKnotsButNotOverTheSeam) {
    expect_stretches("M0 0H100", {{50, 3}, 5}, {{46, 54}});
    expect_stretches("M0 0H50H50V50", {{50, 0}, 5}, {{45, 55}});
    expect_stretches("M0 0H100V100H0Z", {{0, 0}, 5}, {{0, 5}, {395, 400}});
    expect_stretches("M0 0H100V100H0Z", {{0, 0}, 500}, {{0, 400}});
}

TEST(Stretches, AreNeitherMadeNorBrokenByTouchingTheRim) {
    expect_stretches("M0 0H100", {{50, 5}, 5}, {});
    expect_stretches("M0 0H100", {{50, 0}, 0}, {});
    expect_stretches("M20 0H5H20", {{0, 0}, 5}, {});
    expect_stretches("M0 0H5H0", {{0, 0}, 5}, {{0, 10}});
    expect_stretches("M-20 0H-5H5H20", {{0, 0}, 5}, {{15, 25}});
}

TEST(Stretches, OfATrackOfNoLength) {
    expect_stretches("M7 7", {{7, 8}, 2}, {{0, 0}});
    expect_stretches("M7 7Z", {{0, 0}, 2}, {});
}

TEST(Stretches, RefuseABadCircle) {
    const Track track = track_of("M0 0H100");
    std::vector<Stretch> out{{1, 2}};
    EXPECT_TRUE(fails(track.stretches_in({{}, -1}, out), ErrorCode::bad_value, {"circle.radius"}));
    EXPECT_TRUE(
        fails(track.stretches_in({{NAN, 0}}, out), ErrorCode::not_finite, {"circle.center"}));
    EXPECT_EQ(out, (std::vector<Stretch>{{1, 2}}));
}

void expect_true_stretches(const Track& track, const Reference& truth, const Circle& circle) {
    const auto outside_by = [&](double s) {
        return truth.at(s).position.distance_to(circle.center) - circle.radius;
    };
    std::vector<Stretch> found;
    must(track.stretches_in(circle, found));
    double last = -1;
    for (const Stretch stretch : found) {
        for (const double s : {stretch.from, stretch.to}) {
            ASSERT_GT(s, last);
            ASSERT_TRUE(s == 0 || s == track.length() || std::abs(outside_by(s)) < 1e-6) << s;
            last = s;
        }
    }
    for (int i = 0; i < 150; ++i) {
        const double s = track.length() * (i + 0.5) / 150;
        const bool listed =
            std::ranges::any_of(found, [&](Stretch in) { return s >= in.from && s <= in.to; });
        ASSERT_LE(listed ? outside_by(s) : -outside_by(s), 1e-6) << s;
    }
}

TEST(Stretches, AgreeWithDenseSampling) {
    for_all(25, 5, [](Random& random, std::size_t size) {
        Path path = random.chance(0.7) ? awkward_path(random, size) : smooth_path(random, size);
        path.closed = random.chance(0.3);
        const Track track = must(bake(path));
        const Reference truth(path);
        const Vec2 center =
            track.point_at(random.between(0, track.length())) + random.point(-50, 50);
        const Vec2 knot = path.knots[random.below(path.knots.size())].at;
        expect_true_stretches(track, truth, {center, random.between(0, 400)});
        expect_true_stretches(track, truth, {center, center.distance_to(knot)});
    });
}

}  // namespace
}  // namespace wend::test

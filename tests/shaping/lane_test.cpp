#include "shaping/lane.hpp"

#include <cmath>

#include "shaping/any_path.hpp"
#include "support/reference.hpp"

namespace wend::test {
namespace {

using detail::Lane;

TEST(Lane, BesideACircleKeepsThePaceOfItsRadius) {
    const Track centre = must(bake(must(circle({.radius = 100}))));
    for (const double offset : {-50.0, 0.0, 60.0}) {
        const Lane lane = must(Lane::beside(centre, offset));
        EXPECT_NEAR(lane.track().length(), (100 - offset) * math::tau, 1e-3);
        EXPECT_NEAR(lane.to_lane(200), 2 * (100 - offset), 0.01);
        EXPECT_NEAR(lane.pace(200), 1 - offset / 100, 1e-3);
    }
}

TEST(Lane, IsAbreastOfASmoothPath) {
    for_all(15, 4, [](Random& random, std::size_t size) {
        const Path path = smooth_path(random, size);
        const Reference reference(path);
        std::vector<Reference::Truth> truths;
        double sharpest = 0.01;
        for (int i = 0; i <= 200; ++i) {
            truths.push_back(reference.at(reference.length() * i / 200));
            sharpest = std::max(sharpest, std::abs(truths.back().curvature));
        }
        for (const double s : reference.landmarks()) {
            for (const double near_s : {std::max(s - 1e-6, 0.0), s}) {
                sharpest = std::max(sharpest, std::abs(reference.at(near_s).curvature));
            }
        }
        const double offset = random.between(-0.7, 0.7) / sharpest;
        const Lane lane = must(Lane::beside(must(bake(path)), offset));
        double step = 0;
        for (const auto& truth : truths) {
            const double lane_s = lane.to_lane(reference.length() * step++ / 200);
            ASSERT_TRUE(near(lane.track().point_at(lane_s),
                             truth.position + truth.tangent.perpendicular() * offset, 0.02));
        }
    });
}

TEST(Lane, SpreadsACornerAndIsAbreastAgainAfterIt) {
    const Track centre = track_of("M0 0H100V100");
    for (const double offset : {-10.0, 10.0}) {
        const Lane lane = must(Lane::beside(centre, offset));
        EXPECT_TRUE(near(lane.track().point_at(lane.to_lane(75)), {75, offset}, 0.01));
        EXPECT_TRUE(near(lane.track().point_at(lane.to_lane(125)), {100 - offset, 25}, 0.01));
        EXPECT_NEAR(lane.to_lane(100), lane.track().length() / 2, 1e-6);
        EXPECT_NEAR(lane.pace(100), offset > 0 ? 0.5 : 1 + math::pi / 4, 1e-6);
    }
}

TEST(Lane, KeepsAModeratePaceToTheEndsOfARoadWithCollapsedHandles) {
    const Track centre = track_of("M0 0C0 0 100 50 200 50C300 55 400 120 400 120");
    for (const double offset : {-40.0, -8.0, 8.0, 40.0}) {
        const Lane lane = must(Lane::beside(centre, offset));
        for (const double from_end : {0.0, 1e-3, 0.01, 0.1, 1.0, 10.0}) {
            for (const double s : {from_end, centre.length() - from_end}) {
                EXPECT_GT(lane.pace(s), 0.25);
                EXPECT_LT(lane.pace(s), 4);
            }
        }
    }
}

TEST(Lane, BesideAnyPathRisesFromEndToEndWithNoJumpOrStall) {
    for_all(25, 4, [](Random& random, std::size_t size) {
        const Track centre = must(bake(any_path(random, size)));
        const double distance = any_offset(random);
        const Result<Lane> lane = Lane::beside(centre, distance);
        if (!lane) {
            EXPECT_EQ(must(offset(centre.path(), distance)).knots.size(), 1U);
            return;
        }
        const double length = lane->track().length();
        EXPECT_EQ(lane->to_lane(0), 0);
        EXPECT_EQ(lane->to_lane(centre.length()), length);
        EXPECT_EQ(lane->to_centre(length), centre.length());
        const double step = centre.length() / 500;
        const double mean = length / centre.length();
        for (int i = 0; i < 500; ++i) {
            const double s = step * i;
            ASSERT_NEAR(lane->to_centre(lane->to_lane(s)), s, 1e-6);
            for (const double pace :
                 {lane->pace(s), (lane->to_lane(s + step) - lane->to_lane(s)) / step}) {
                ASSERT_GT(pace, std::min(mean / 2, 1.0 / 16));
                ASSERT_LT(pace, std::max(mean * 2, 16.0));
            }
        }
    });
}

TEST(Lane, TakesADistanceOffItsEndsAsThatEnd) {
    const Lane lane = must(Lane::beside(track_of("M0 0H100"), 5));
    EXPECT_EQ(lane.to_lane(-1), 0);
    EXPECT_EQ(lane.to_lane(NAN), 0);
    EXPECT_EQ(lane.to_centre(HUGE_VAL), 100);
    EXPECT_EQ(lane.pace(NAN), 1);
}

TEST(Lane, OfNoLengthIsAnError) {
    const Track ring = must(bake(must(circle({.radius = 10}))));
    EXPECT_TRUE(fails(Lane::beside(ring, 20), ErrorCode::bad_value, {"20", "no length"}));
    EXPECT_TRUE(fails(Lane::beside(track_of("M1 1H1"), 2), ErrorCode::bad_value, {"no length"}));
    EXPECT_TRUE(fails(Lane::beside(ring, NAN), ErrorCode::not_finite, {"offset"}));
}

}  // namespace
}  // namespace wend::test

// Riders thrown about on ground that is all corners, overhangs and caves.

#include "support/story.hpp"
#include "terrain/outlines.hpp"

namespace wend::test {
namespace {

/// The distance to the nearest edge, negative inside the ground.
double height_over(const KnownGround& ground, Vec2 point) {
    std::vector<Path> rings = ground.options.caves;
    rings.push_back(ground.path);
    if (!ground.path.closed) {
        rings.back()
            .line_to({ground.path.knots.back().at.x, 0})
            .line_to({ground.path.knots.front().at.x, 0});
    }
    double gap = HUGE_VAL;
    bool is_inside = false;
    for (const Path& ring : rings) {
        Vec2 a = ring.knots.back().at;
        for (const Knot& knot : ring.knots) {
            const Vec2 b = knot.at;
            if (a == b) continue;
            const double t = std::clamp((point - a).dot(b - a) / (b - a).dot(b - a), 0.0, 1.0);
            gap = std::min(gap, point.distance_to(a + (b - a) * t));
            const bool spans = (a.y > point.y) != (b.y > point.y);
            if (spans && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
                is_inside = !is_inside;
            }
            a = b;
        }
    }
    return is_inside ? -gap : gap;
}

TEST(Rider, NeverGetsIntoRoughGround) {
    for_all(40, 20, [](Random& random, std::size_t size) {
        const KnownGround known = random_known_ground(random, size);
        const Ground ground = must(bake_ground(known.path, known.options));
        RiderOptions options{.s = random.between(0, ground.track().length()),
                             .speed = random.between(-20, 20)};
        if (!known.options.caves.empty() && random.chance(0.5)) options.cave = 0;
        if (random.chance(0.4)) options.radius = random.between(0.01, 0.4);
        if (random.chance(0.5)) options.friction = random.between(0, 1);
        if (random.chance(0.3)) options.push = random.between(-15, 15);
        if (random.chance(0.2)) options.speed = 0;
        Rider rider = must(ride(ground, options));
        for (int i = 0; i < 5; ++i) {
            const RiderCommand command = random.chance(0.5)
                                             ? RiderCommand::jump(random.between(0, 9))
                                             : RiderCommand::kick(random.point(-9, 9));
            must(rider.send(command.at(random.between(0, 6))));
        }

        std::size_t events = 0;
        for (int frame = 1; frame <= 120; ++frame) {
            must(rider.advance_to(frame / 20.0));
            events += rider.events().size();
            ASSERT_GE(height_over(known, rider.position()), options.radius - default_tolerance)
                << rider.position() << " at " << rider.time() << ", radius " << options.radius
                << ", on " << to_svg_path(known.path);
        }
        EXPECT_LT(events, 2000U);
    });
}

}  // namespace
}  // namespace wend::test

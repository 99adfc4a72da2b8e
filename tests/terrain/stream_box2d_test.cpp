// A ball on streamed ground, in real Box2D.

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <wend/terrain/collider.hpp>
#include <wend/terrain/stream.hpp>

#include "support/testing.hpp"

namespace wend::test {
namespace {

enum class Ghosts { given, down_a_cliff };

/// The worst that happened to the ball, judged against the true curve and not the collider.
struct BallRun {
    /// A kick shows as an angle between its velocity and the ground.
    double stray = 0;
    double sunk = 0;
};

/// What a game does: it keeps a body for each chunk, and Box2D's origin near the ball.
class BallGame {
public:
    BallGame(StreamOptions options, Ghosts ghosts, float friction)
        : stream_(must(stream_ground(std::move(options)))), ghosts_(ghosts) {
        follow_ball(start_x);
        const GroundPoint start = stream_.top_at(start_x).value();
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.position = in_box2d(start.position + start.normal * (radius + b2_linearSlop));
        body.linearVelocity = in_box2d(start.normal.perpendicular() * -10);
        body.angularVelocity = -10 / radius;
        body.linearDamping = friction > 0 ? 0.2F : 0;
        ball_ = world_.CreateBody(&body);
        b2CircleShape circle;
        circle.m_radius = radius;
        ball_->CreateFixture(&circle, 1)->SetFriction(friction);
    }

    BallRun roll_to(double end_x) {
        BallRun run;
        for (int step = 0; step < 30 * end_x; ++step) {
            world_.Step(1.0F / 60, 8, 3);
            const Vec2 at = origin_ + Vec2{ball_->GetPosition().x, ball_->GetPosition().y};
            const Vec2 velocity{ball_->GetLinearVelocity().x, ball_->GetLinearVelocity().y};
            follow_ball(at.x);
            const GroundPoint under = stream_.top_at(at.x).value();
            run.stray = std::max(run.stray, std::abs(velocity.normalized().dot(under.normal)));
            run.sunk = std::max(run.sunk, radius - (at - under.position).dot(under.normal));
            if (at.x >= end_x) return run;
        }
        ADD_FAILURE() << "the ball never arrived";
        return run;
    }

private:
    static constexpr float radius = 0.5F;
    /// Past the steep opening of the hills, and such that a step ends just short of a flat seam.
    static constexpr double start_x = 4.95;

    static b2Vec2 in_box2d(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

    void follow_ball(double x) {
        must(stream_.set_window(x - 2, x + 2));
        for (const std::uint64_t number : stream_.retired()) {
            world_.DestroyBody(bodies_.extract(number).mapped());
        }
        for (const Chunk& chunk : stream_.arrived()) {
            if (chunk.number % 4 == 3) {
                const b2Vec2 shift = in_box2d(chunk.origin - origin_);
                world_.ShiftOrigin(shift);
                origin_ = origin_ + Vec2{shift.x, shift.y};
            }
            add_body(chunk);
        }
    }

    void add_body(const Chunk& chunk) {
        Chain chain = must(chain_colliders(chunk.ground)).at(0);
        if (ghosts_ == Ghosts::down_a_cliff) {
            chain.ghost_before = chain.points.front() - Vec2{0, 1};
            chain.ghost_after = chain.points.back() - Vec2{0, 1};
        }
        std::vector<b2Vec2> points(chain.points.size());
        std::ranges::transform(chain.points, points.begin(), in_box2d);
        b2ChainShape shape;
        shape.CreateChain(points.data(), static_cast<int>(points.size()),
                          in_box2d(chain.ghost_before), in_box2d(chain.ghost_after));
        b2BodyDef body;
        body.position = in_box2d(chunk.origin - origin_);
        bodies_[chunk.number] = world_.CreateBody(&body);
        bodies_[chunk.number]->CreateFixture(&shape, 0);
    }

    GroundStream stream_;
    Ghosts ghosts_;
    b2World world_{{0, -10}};
    Vec2 origin_;
    std::map<std::uint64_t, b2Body*> bodies_;
    b2Body* ball_ = nullptr;
};

TEST(StreamInBox2D, RollsABallAcrossAThousandSeams) {
    // Crests are too gentle to throw the ball. Chords 0.0025 from a bend of radius 20 lie within
    // 0.016 radians of it, and the ball may hop off one onto the next: a kick is three times that.
    constexpr double kick = 0.048;
    const StreamOptions options{
        .hills =
            {{.difficulty = 0, .length = 6, .wavelength = 90, .descent = 0.25, .gap_chance = 0}},
        .y_axis = YAxis::up,
        .tolerance = 1e-4};
    const BallRun run = BallGame(options, Ghosts::given, 0.6F).roll_to(6 * 1000 + 1);
    EXPECT_LT(run.stray, kick);
    EXPECT_LT(run.sunk, 0.01);
    EXPECT_GT(BallGame(options, Ghosts::down_a_cliff, 0.6F).roll_to(6 * 100).stray, kick);
}

TEST(StreamInBox2D, GivesNoKickAtAFlatSeam) {
    const StreamOptions options{
        .presets = {{.path = path_of("M0 0H10")}}, .y_axis = YAxis::up, .tolerance = 1e-4};
    EXPECT_LT(BallGame(options, Ghosts::given, 0).roll_to(45).stray, 1e-6);
    EXPECT_GT(BallGame(options, Ghosts::down_a_cliff, 0).roll_to(45).stray, 0.01);
}

}  // namespace
}  // namespace wend::test

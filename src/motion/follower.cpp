#include <wend/motion/follower.hpp>

#include "motion/clock.hpp"
#include "motion/walk.hpp"

namespace wend {

using namespace detail;

struct Follower::Self {
    Course course;
    Walk walk;
    Clock clock{};
    EventLog log{};

    Status advance(const Result<Clock>& later) {
        WEND_TRY(later);
        Walk moved = walk;
        log.begin(0);
        run_until(course, moved, later->now(), {}, log);
        if (log.overflowed()) return log.overflow_error(later->now() - clock.now());
        log.publish(later->now());
        walk = moved;
        clock = *later;
        return {};
    }
};

Result<Follower> follow(const Track& track, const FollowerOptions& options) {
    Course course(track, options);
    const Result<Walk> walk = start_walk(course, options, 0);
    WEND_TRY(walk);
    return Follower(std::make_unique<Follower::Self>(Follower::Self{std::move(course), *walk}));
}

Follower::Follower(std::unique_ptr<Self> self) noexcept : self_(std::move(self)) {}
Follower::Follower(const Follower& other) : self_(std::make_unique<Self>(*other.self_)) {}
Follower::Follower(Follower&& other) noexcept = default;
Follower& Follower::operator=(const Follower& other) { return *this = Follower(other); }
Follower& Follower::operator=(Follower&& other) noexcept = default;
Follower::~Follower() = default;

Status Follower::step(double seconds) { return self_->advance(self_->clock.after(seconds)); }

Status Follower::advance_to(double time) { return self_->advance(self_->clock.at(time)); }

double Follower::time() const noexcept { return self_->clock.now(); }

std::span<const Event> Follower::events() const noexcept { return self_->log.published(); }

Vec2 Follower::position() const noexcept { return snapshot().position; }

Snapshot Follower::snapshot() const noexcept {
    return snapshot_of(self_->course, self_->walk, time());
}

}  // namespace wend

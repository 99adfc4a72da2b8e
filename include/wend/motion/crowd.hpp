#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <wend/base/simd.hpp>
#include <wend/motion/event.hpp>
#include <wend/motion/follower_options.hpp>
#include <wend/motion/snapshot.hpp>
#include <wend/track/track.hpp>

namespace wend {

namespace detail {
class CrowdCore;
}

struct CrowdOptions {
    /// The arrays are floats relative to this point. Put it near the action in a large world.
    Vec2 origin{};
    bool angles = true;  ///< Turn off to save time if directions are enough.
    /// One that is not available falls back on the best that is.
    Simd simd = Simd::best;
};

/// One row for each follower, ready to upload. Valid until the crowd is next changed.
struct CrowdArrays {
    std::span<const FollowerId> ids;
    std::span<const float> x;
    std::span<const float> y;
    std::span<const float> direction_x;
    std::span<const float> direction_y;
    std::span<const float> angle;  ///< Empty unless `CrowdOptions::angles` is on.
};

/// Any number of followers on any number of tracks, stepped together on vector instructions.
/// Each behaves to the bit as a Follower would.
class Crowd {
public:
    Crowd();
    explicit Crowd(const CrowdOptions& options);
    Crowd(const Crowd&) = delete;
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(const Crowd&) = delete;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    /// Starts a follower at the crowd's present time, in a new last row. Takes constant time, but
    /// for the first follower on a track.
    Result<FollowerId> add(const Track& track, const FollowerOptions& options = {});
    /// Takes constant time: the last row moves into the gap. Safe while reading `events`.
    Status remove(FollowerId id);

    /// Both refuse to go back in time, or to raise more events than `limits` allows.
    Status step(double seconds);
    Status advance_to(double time);

    [[nodiscard]] double time() const noexcept;
    /// Those of the latest step.
    [[nodiscard]] std::span<const Event> events() const noexcept;

    [[nodiscard]] std::size_t size() const noexcept;
    [[nodiscard]] bool contains(FollowerId id) const noexcept;
    /// Where the follower is in the arrays, until the next removal.
    Result<std::size_t> row_of(FollowerId id) const;

    [[nodiscard]] CrowdArrays arrays() const noexcept;
    /// In double precision, and so within the track's tolerance anywhere in the world.
    Result<Snapshot> snapshot(FollowerId id) const;
    /// The same for every row. `snapshots` must have `size()` entries.
    Status snapshot_all(std::span<Snapshot> snapshots) const;

    /// The instructions in use.
    [[nodiscard]] Simd simd() const noexcept;

private:
    friend class detail::CrowdCore;
    std::unique_ptr<detail::CrowdCore> core_;
};

}  // namespace wend

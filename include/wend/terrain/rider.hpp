#pragma once

#include <memory>
#include <optional>
#include <span>
#include <wend/motion/event.hpp>
#include <wend/terrain/stream.hpp>

namespace wend {

namespace detail {
class RiderCore;
}

/// Speeds and pushes are positive the way that the ground's path runs.
struct RiderOptions {
    double s = 0;  ///< Where it starts, on the ground.
    double speed = 0;
    double gravity = 9.81;  ///< Downward, by the ground's y axis.
    /// Of a wheel, whose centre is then the position. Its spin takes no energy.
    double radius = 0;
    double friction = 0;  ///< It slows by this share of how hard the ground bears it.
    double drag = 0;      ///< It slows by this times its speed squared, in the air too.
    double push = 0;      ///< An acceleration along the ground.
    double dive = 3;      ///< Gravity is this many times as strong while it dives.
    std::optional<std::uint32_t> cave{};  ///< To start in, at `s` along that.

    friend bool operator==(const RiderOptions&, const RiderOptions&) = default;
};

/// An input to a rider. It acts at once, or with `at` at its own time, however the frames fall.
struct RiderCommand {
    enum class Kind : std::uint8_t { jump, kick, push, dive, end_dive };

    /// Adds this speed square to the ground. In the air it has no effect.
    [[nodiscard]] static RiderCommand jump(double speed);
    /// Adds to its velocity, in the air too. The ground takes up what is aimed into it.
    [[nodiscard]] static RiderCommand kick(Vec2 velocity);
    /// Sets RiderOptions::push.
    [[nodiscard]] static RiderCommand push(double acceleration);
    [[nodiscard]] static RiderCommand dive();
    [[nodiscard]] static RiderCommand end_dive();

    /// The same command, for a time that is not in the past. Those for one time act in the order
    /// they were sent, after that instant's own events.
    [[nodiscard]] RiderCommand at(double when) const;

    Kind kind = Kind::end_dive;
    std::optional<double> time{};
    double amount = 0;  ///< The speed or the acceleration.
    Vec2 velocity{};

    friend bool operator==(const RiderCommand&, const RiderCommand&) = default;
};

enum class RiderState : std::uint8_t { ride, fly, rest };

/// A rider at one instant. Positions are the world's.
struct RiderSnapshot {
    Vec2 position{};
    Vec2 velocity{};
    RiderState state = RiderState::ride;
    /// What to turn its sprite to: the ground's tangent, whichever way it is going, or in the air
    /// the same along its course.
    double angle = 0;
    double spin = 0;  ///< The radians that a wheel has turned since the start.
    // Of the ground that it is on, or last left.
    Vec2 normal{};
    double s = 0;

    friend bool operator==(const RiderSnapshot&, const RiderSnapshot&) = default;
};

/// One of `takeoff`, `land`, `hit` and `rest`.
struct RiderEvent {
    double time = 0;
    EventKind kind = EventKind::takeoff;
    Vec2 position{};
    Vec2 velocity{};  ///< Just after.
    Vec2 normal{};
    // Of a landing or a hit, which take away all the speed that was aimed into the ground.
    double angle = 0;  ///< Between its course and the ground: 0 is a perfect landing.
    double speed_lost = 0;

    friend bool operator==(const RiderEvent&, const RiderEvent&) = default;
};

/// A point or a wheel that rides the true curve of the ground. It takes off where the ground falls
/// away faster than gravity can hold it, unless the hop would be lower than the tolerance. It
/// moves in strides of its own, so how time is cut into steps changes neither it nor its events.
class Rider {
public:
    Rider(const Rider& other);
    Rider(Rider&& other) noexcept;
    Rider& operator=(const Rider& other);
    Rider& operator=(Rider&& other) noexcept;
    ~Rider();

    /// The events of a command that acts at once come with the next step.
    Status send(const RiderCommand& command);

    /// Both refuse to go back in time, or to do more in one step than `limits` allows.
    Status step(double seconds);
    Status advance_to(double time);

    [[nodiscard]] double time() const noexcept;
    /// Those of the latest step, in order of time.
    [[nodiscard]] std::span<const RiderEvent> events() const noexcept;

    [[nodiscard]] Vec2 position() const noexcept;
    [[nodiscard]] RiderSnapshot snapshot() const noexcept;

private:
    friend class detail::RiderCore;
    explicit Rider(std::unique_ptr<detail::RiderCore> core) noexcept;

    std::unique_ptr<detail::RiderCore> core_;
};

/// Starts a rider. It keeps the ground alive, and past its ends it falls for ever.
Result<Rider> ride(const Ground& ground, const RiderOptions& options = {});
/// It starts on the first, which `s` counts from, and can land on any. It rides on from one to the
/// next where their contexts join them.
Result<Rider> ride(std::span<const Ground> grounds, const RiderOptions& options = {});
/// It keeps a window of its own on the same ground, so the game may move the stream's as it likes.
Result<Rider> ride(const GroundStream& stream, const RiderOptions& options = {});

[[nodiscard]] const char* name_of(RiderState state) noexcept;

}  // namespace wend

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>
#include <wend/motion/arena.hpp>
#include <wend/motion/event.hpp>
#include <wend/motion/follower.hpp>
#include <wend/motion/orbiter_options.hpp>

namespace wend {

namespace detail {
class OrbiterCore;
}

enum class OrbiterState : std::uint8_t {
    fly,
    approach,  ///< Pressed, and flying on to the hook point.
    orbit,
    join,    ///< On the curve to a track.
    follow,  ///< On a track.
    stopped,
    finished,  ///< Stopped by a finish line.
};

/// An orbiter at one instant.
struct OrbiterSnapshot {
    Vec2 position{};
    Vec2 velocity{};
    Vec2 direction{1, 0};  ///< Of length 1. Stopping does not change it.
    double angle = 0;      ///< Of the direction, in (-pi, pi].
    OrbiterState state = OrbiterState::fly;
    std::optional<std::uint32_t> anchor{};  ///< The one that it approaches or circles.
    Circle orbit{};                         ///< While it circles.
    double turn_rate = 0;  ///< Radians a second about the anchor, positive from +x toward +y.
    double s = 0;          ///< While it follows a track.

    friend bool operator==(const OrbiterSnapshot&, const OrbiterSnapshot&) = default;
};

enum class ArenaPart : std::uint8_t { none, anchor, obstacle, wall, finish_line };

/// One of `hook`, `release`, `miss`, `hit`, `join`, `leave` and `marker`, in order of time. At one
/// instant hits come first, those that only report before the others, and commands last.
struct OrbiterEvent {
    double time = 0;
    EventKind kind = EventKind::hit;
    ArenaPart part = ArenaPart::none;
    std::uint32_t index = 0;  ///< The number of that part, or of the marker.
    /// Its name. For an anchor of a corridor it is the corridor's: see Arena::anchor_name. Valid
    /// until the next step.
    std::string_view of{};
    Vec2 position{};  ///< Of the orbiter's centre.
    /// Of a hit, the point on what was hit. Of a hook or a release, the anchor's centre.
    Vec2 point{};
    Vec2 normal{};  ///< For those three, of length 1, from `point` toward the orbiter's side.

    friend bool operator==(const OrbiterEvent&, const OrbiterEvent&) = default;
};

/// What a press would lead to.
struct HookForecast {
    std::uint32_t anchor = 0;
    double time = 0;  ///< Of the hook, on the orbiter's clock.
    Vec2 position{};  ///< Where it would hook.
    Circle orbit{};
};

/// Where a release would lead.
struct FlightForecast {
    std::vector<Vec2> points{};  ///< The start, each bounce and the end, joined by straight lines.
    std::vector<OrbiterEvent> hits{};
};

/// Flies straight, circles an anchor while the button is held, and leaves along its heading. Its
/// motion is in closed form, so nothing drifts, and how time is cut into steps changes neither its
/// place nor its events. Hits are found along the line or arc itself, at any speed.
///
/// About a moving anchor it keeps its speed relative to the anchor. On a spiral or a track, or
/// against a moving anchor, a hit that would go less deep than the tolerance may be missed. If it
/// is wedged, bouncing 16 times in a row within the tolerance, it stops.
class Orbiter {
public:
    Orbiter(const Orbiter& other);
    Orbiter(Orbiter&& other) noexcept;
    Orbiter& operator=(const Orbiter& other);
    Orbiter& operator=(Orbiter&& other) noexcept;
    ~Orbiter();

    /// The events of a command that acts at once come with the next step.
    Status send(const OrbiterCommand& command);

    /// Both refuse to go back in time, or to do more in one step than `limits` allows.
    Status step(double seconds);
    Status advance_to(double time);

    [[nodiscard]] double time() const noexcept;
    /// Those of the latest step.
    [[nodiscard]] std::span<const OrbiterEvent> events() const noexcept;

    [[nodiscard]] Vec2 position() const noexcept;
    [[nodiscard]] OrbiterSnapshot snapshot() const noexcept;
    [[nodiscard]] const Arena& arena() const noexcept;

    // Predictions take no account of commands that are still to act.

    /// The anchor that a press would take now, after letting go of any other. Empty for a miss.
    /// Only Choose::best looks at what is in the way.
    [[nodiscard]] std::optional<HookForecast> predict_hook() const noexcept;
    /// Replaces the contents of `out` with the next `seconds` after letting go now.
    Status predict_flight(double seconds, FlightForecast& out) const;
    /// The next time at which a release would head for `target`, hits aside. Empty if it is not
    /// circling, or if the target is inside its circle. While it reels or its anchor moves, it
    /// looks eight turns ahead.
    [[nodiscard]] std::optional<double> release_time(Vec2 target) const noexcept;

    /// The way it came, within the tolerance: for the last OrbiterOptions::trail_seconds, or fewer.
    Result<Path> trail(std::optional<double> seconds = {}) const;

private:
    friend class detail::OrbiterCore;
    explicit Orbiter(std::unique_ptr<detail::OrbiterCore> core) noexcept;

    std::unique_ptr<detail::OrbiterCore> core_;
};

/// Starts an orbiter. It keeps the arena alive.
Result<Orbiter> launch(const Arena& arena, const OrbiterOptions& options = {});

/// Hands a follower over to free flight: its place, velocity and time replace those in `options`.
/// For one of a crowd, fill them in from its snapshot.
Result<Orbiter> launch(const Arena& arena, const Follower& follower, OrbiterOptions options = {});

[[nodiscard]] const char* name_of(OrbiterState state) noexcept;
[[nodiscard]] const char* name_of(ArenaPart part) noexcept;

}  // namespace wend

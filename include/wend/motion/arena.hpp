#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wend/motion/follower_options.hpp>
#include <wend/track/track.hpp>

namespace wend {

namespace detail {
struct ArenaData;
}

/// What a hit does to an orbiter. Each raises a `hit` event.
enum class OnHit : std::uint8_t {
    stop,    ///< It drops its anchor or its track, with no event but the hit.
    bounce,  ///< Like a mirror, with no loss of speed. It lets go of its anchor or its track.
    report,  ///< Nothing more: it passes through.
};

/// How an anchor goes along its track, from time 0.
struct Patrol {
    double speed = 100;  ///< Negative goes backwards.
    /// An anchor cannot jump, so `loop` needs a closed track.
    Wrap wrap = Wrap::once;
    double s = 0;

    friend bool operator==(const Patrol&, const Patrol&) = default;
};

/// A point to circle. It is also in the way, unless its radius and the orbiter's are both 0.
struct Anchor {
    std::string name{};
    Vec2 at{};
    double radius = 0;
    OnHit on_hit = OnHit::stop;
    std::optional<Track> track{};  ///< In place of `at`.
    Patrol patrol{};
};

struct Obstacle {
    std::string name{};
    Vec2 at{};
    double radius = 0;
    OnHit on_hit = OnHit::stop;

    friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

/// A straight line with no thickness, hit from either side.
struct Wall {
    std::string name{};
    Vec2 from{};
    Vec2 to{};
    OnHit on_hit = OnHit::stop;
    /// Walls fence the level in: an orbiter that crossed an odd number of them while they were
    /// harmless is outside. One that stands free, with open ground on both sides, does not count.
    bool free_standing = false;

    friend bool operator==(const Wall&, const Wall&) = default;
};

/// Like a wall, but never harmless, and an orbiter that it stops has `finished`.
struct FinishLine {
    std::string name{};
    Vec2 from{};
    Vec2 to{};
    OnHit on_hit = OnHit::stop;

    friend bool operator==(const FinishLine&, const FinishLine&) = default;
};

/// An endless course of anchors between two walls. Each anchor follows from the seed and its own
/// number, so the course takes no memory and is the same however it is flown.
///
/// The anchors are "name.1", "name.2" and so on, in order along the course. The walls are
/// "name.left", on the side of the direction's perpendicular(), "name.right", and "name.back", one
/// width behind the start.
struct Corridor {
    std::string name = "course";
    std::uint32_t seed = 0;
    /// From 0 to 1. Anchors grow from 1.5% to 5% of the width in radius, and their mean gap falls
    /// from 0.8 to 0.5 widths. Each gap is within 30% of the mean. They keep to the middle 60%.
    double difficulty = 0.5;
    double width = 600;
    /// On the middle line. The first anchor is about two gaps on, and well clear of that line.
    Vec2 start{};
    Vec2 direction{1, 0};
    OnHit on_hit = OnHit::stop;  ///< For its anchors and its walls.

    friend bool operator==(const Corridor&, const Corridor&) = default;
};

/// Names may be left empty. Anchors that have one must differ in it.
struct ArenaLayout {
    std::vector<Anchor> anchors{};
    std::vector<Obstacle> obstacles{};
    std::vector<Wall> walls{};
    std::vector<FinishLine> finish_lines{};
    std::optional<Corridor> corridor{};
    double tolerance = default_tolerance;
};

/// What orbiters fly among, indexed so that a step costs about the same however much there is. It
/// never changes, copies share their data, and any number of threads may read it.
///
/// Anchors and walls are numbered from 0: those of the layout's lists, then the corridor's.
class Arena {
public:
    [[nodiscard]] const ArenaLayout& layout() const noexcept;

    /// Where an anchor is at `time`, and how large.
    Result<Circle> anchor(std::uint32_t index, double time = 0) const;
    /// Empty if there is no such anchor.
    [[nodiscard]] std::string anchor_name(std::uint32_t index) const;
    Result<std::uint32_t> find_anchor(std::string_view name) const;
    /// Replaces the contents of `out` with the anchors whose centres are in `view` at `time`, in
    /// rising order.
    Status anchors_in(const Box& view, double time, std::vector<std::uint32_t>& out) const;

private:
    friend struct detail::ArenaData;
    explicit Arena(std::shared_ptr<const detail::ArenaData> data) noexcept;

    std::shared_ptr<const detail::ArenaData> data_;
};

Result<Arena> bake_arena(ArenaLayout layout);

}  // namespace wend

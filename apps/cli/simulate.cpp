#include <chrono>
#include <cmath>
#include <unordered_map>

#include "commands.hpp"
#include "output.hpp"

namespace wend::cli {
namespace {

constexpr double most_frames = 1e9;

/// Prints a run as JSON Lines.
class Transcript {
public:
    explicit Transcript(Output& out) : out_(out) {}

    void events(const World& world) {
        std::span<const TowerShot> shots = world.shots();
        for (const Event& event : world.events()) {
            for (; !shots.empty() && shots.front().time < event.time; shots = shots.subspan(1)) {
                shot(world, shots.front());
            }
            out_.print(R"({{"t":{},"name":{},"event":"{}","of":{}}})"
                       "\n",
                       event.time, name(world, event.follower), name_of(event.kind),
                       event.of.empty() ? "null" : json_string(event.of));
        }
        for (const TowerShot& fired : shots) shot(world, fired);
    }

    Status movers(const World& world) {
        const Crowd& crowd = world.crowd();
        snapshots_.resize(crowd.size());
        TRY(crowd.snapshot_all(snapshots_));
        for (std::size_t row = 0; row < snapshots_.size(); ++row) {
            const Snapshot& now = snapshots_[row];
            out_.print(
                R"({{"t":{},"name":{},"x":{},"y":{},"vx":{},"vy":{},"state":"{}","s":{},"angle":{},"facesLeft":{},"remaining":{}}})"
                "\n",
                world.time(), name(world, crowd.arrays().ids[row]), now.position.x, now.position.y,
                now.velocity.x, now.velocity.y, name_of(now.state), now.s, now.angle,
                now.faces_left,
                now.remaining < HUGE_VAL ? fmt::format("{}", now.remaining) : "null");
        }
        return {};
    }

private:
    void shot(const World& world, const TowerShot& fired) {
        out_.print(
            R"({{"t":{},"name":{},"event":"fire","of":{},"aim":[{},{}],"hitTime":{},"inRange":{}}})"
            "\n",
            fired.time, json_string(world.scene().towers[fired.tower].name),
            name(world, fired.target), fired.hit.position.x, fired.hit.position.y, fired.hit.time,
            fired.in_range);
    }

    /// Nobody is removed during a run, so a slot keeps its name.
    const std::string& name(const World& world, FollowerId id) {
        std::string& quoted = names_[id.slot];
        if (quoted.empty()) quoted = json_string(world.name_of(id));
        return quoted;
    }

    Output& out_;
    std::vector<Snapshot> snapshots_;
    std::unordered_map<std::uint32_t, std::string> names_;
};

struct Totals {
    std::size_t frames = 0;
    std::size_t updates = 0;
    std::size_t events = 0;
};

}  // namespace

Status simulate(World& world, const SimulateRequest& request) {
    // 0.29 s at 100 fps is 29 frames, though the product comes out a little under.
    const double last_frame = std::floor(request.seconds * request.fps * (1 + 1e-14));
    if (last_frame > most_frames) {
        return Error(ErrorCode::limit, "--seconds",
                     fmt::format("{} frames is past the limit of {}", last_frame, most_frames));
    }
    if (world.scene().followers.empty() && world.scene().waves.empty()) {
        report("warning",
               {.cause = "nothing moves in this file; --speed puts followers on its paths"});
    }

    Output out;
    Transcript transcript(out);
    Totals totals;
    const auto advance_to = [&](double time) -> Status {
        TRY(world.advance_to(time));
        totals.events += world.events().size() + world.shots().size();
        if (!request.summary) transcript.events(world);
        return {};
    };

    const auto started = std::chrono::steady_clock::now();
    for (; static_cast<double>(totals.frames) <= last_frame && !out.failed(); ++totals.frames) {
        TRY(advance_to(static_cast<double>(totals.frames) / request.fps));
        totals.updates += world.crowd().size();
        if (!request.summary) TRY(transcript.movers(world));
    }
    if (world.time() < request.seconds && !out.failed()) TRY(advance_to(request.seconds));
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - started;

    if (request.summary) {
        out.print(
            R"({{"seconds":{},"frames":{},"movers":{},"events":{},"simd":"{}","wallSeconds":{:.3g},"nsPerUpdate":{:.3g}}})"
            "\n",
            request.seconds, totals.frames, world.crowd().size(), totals.events,
            name_of(world.crowd().simd()), took.count(),
            totals.updates > 0 ? took.count() * 1e9 / static_cast<double>(totals.updates) : 0.0);
    }
    return out.flush();
}

}  // namespace wend::cli

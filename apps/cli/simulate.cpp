#include <chrono>
#include <cmath>

#include "commands.hpp"
#include "transcript.hpp"

namespace wend::cli {
namespace {

constexpr double most_frames = 1e9;

struct Totals {
    std::size_t frames = 0;
    std::size_t updates = 0;
    std::size_t events = 0;
};

std::size_t mover_count(const World& world) {
    return world.crowd().size() + world.orbiters().size() + world.riders().size();
}

std::size_t event_count(const World& world) {
    std::size_t count = world.events().size() + world.shots().size();
    for (const Orbiter& orbiter : world.orbiters()) count += orbiter.events().size();
    for (const Rider& rider : world.riders()) count += rider.events().size();
    return count;
}

}  // namespace

Status simulate(World& world, const SimulateRequest& request) {
    // 0.29 s at 100 fps is 29 frames, though the product comes out a little under.
    const double last_frame = std::floor(request.seconds * request.fps * (1 + 1e-14));
    if (last_frame > most_frames) {
        return Error(ErrorCode::limit, "--seconds",
                     fmt::format("{} frames is past the limit of {}", last_frame, most_frames));
    }
    if (mover_count(world) == 0 && world.scene().waves.empty()) {
        report("warning",
               {.cause = "nothing moves in this file; --speed puts followers on its paths"});
    }

    Output out;
    Transcript transcript(out);
    Totals totals;
    const auto advance_to = [&](double time) -> Status {
        TRY(world.advance_to(time));
        totals.events += event_count(world);
        if (!request.summary) transcript.events(world);
        return {};
    };

    const auto started = std::chrono::steady_clock::now();
    for (; static_cast<double>(totals.frames) <= last_frame && !out.failed(); ++totals.frames) {
        TRY(advance_to(static_cast<double>(totals.frames) / request.fps));
        totals.updates += mover_count(world);
        if (!request.summary) TRY(transcript.movers(world));
    }
    if (world.time() < request.seconds && !out.failed()) TRY(advance_to(request.seconds));
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - started;

    if (request.summary) {
        out.print(
            R"({{"seconds":{},"frames":{},"movers":{},"events":{},"simd":"{}","wallSeconds":{:.3g},"nsPerUpdate":{:.3g}}})"
            "\n",
            request.seconds, totals.frames, mover_count(world), totals.events,
            name_of(world.crowd().simd()), took.count(),
            totals.updates > 0 ? took.count() * 1e9 / static_cast<double>(totals.updates) : 0.0);
    }
    return out.flush();
}

}  // namespace wend::cli

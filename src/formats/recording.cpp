#include "formats/recording.hpp"

#include <algorithm>
#include <cmath>

#include "base/names.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t most_trails = 300;
constexpr double most_frames = 1200;
constexpr double frames_a_second = 20;
constexpr double longest_default = 60;

Result<double> natural_length(const Scene& scene) {
    Result<World> world = play(scene);
    WEND_TRY(world);
    double seconds = 0;
    for (const SceneFollower& follower : scene.followers) {
        if (follower.options.speed == 0) continue;
        const double runs = follower.options.wrap == Wrap::pingpong ? 2 : 1;
        seconds = std::max(seconds, runs * world->track(follower.path)->length() /
                                        std::abs(follower.options.speed));
    }
    return std::min(seconds, longest_default);
}

/// Adds a point, or moves on the last if the follower is standing still.
void extend(Trail& trail, TimedPoint point) {
    auto& moves = trail.moves;
    if (moves.size() >= 2 && moves.back().at == point.at &&
        moves[moves.size() - 2].at == point.at) {
        moves.back() = point;
    } else {
        moves.push_back(point);
    }
}

}  // namespace

Result<Recording> record(const Scene& scene, std::optional<double> seconds) {
    const Result<double> length = seconds ? *seconds : natural_length(scene);
    WEND_TRY(length);
    WEND_TRY(check_not_negative(*length, "seconds"));
    Result<World> world = play(scene);
    WEND_TRY(world);

    Recording recording{.seconds = *length, .followers = scene.followers.size(), .trails = {}};
    NameIndex paths;
    WEND_TRY(paths.fill(scene.paths, "path"));
    for (std::size_t i = 0; i < std::min(scene.followers.size(), most_trails); ++i) {
        recording.trails.push_back({*paths.find(scene.followers[i].path), {}});
    }

    const auto frames =
        static_cast<int>(std::min(std::ceil(*length * frames_a_second), most_frames));
    for (int frame = 0; frame <= frames; ++frame) {
        const double time = frame == frames ? *length : *length * frame / frames;
        WEND_TRY(world->advance_to(time));
        recording.events += world->events().size();
        const Crowd& crowd = world->crowd();
        for (const Event& event : world->events()) {
            // An open loop jumps back to its start, and must not be seen to fly there.
            if (event.kind != EventKind::lap || event.follower.slot >= recording.trails.size())
                continue;
            Trail& trail = recording.trails[event.follower.slot];
            if (!trail.moves.empty() && !scene.paths[trail.path].path.closed) {
                extend(trail, {time, trail.moves.back().at});
            }
        }
        for (std::size_t i = 0; i < recording.trails.size(); ++i) {
            extend(recording.trails[i], {time, crowd.snapshot(crowd.arrays().ids[i])->position});
        }
    }
    return recording;
}

}  // namespace wend::detail

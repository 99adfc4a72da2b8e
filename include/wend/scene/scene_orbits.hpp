#pragma once

// The parts of a Scene that orbiters need. They name their paths and anchors.

#include <string>
#include <vector>
#include <wend/motion/arena.hpp>
#include <wend/motion/orbiter_options.hpp>
#include <wend/scene/unknown_key.hpp>

namespace wend {

struct SceneAnchor {
    std::string name{};
    Vec2 at{};
    double radius = 0;
    OnHit on_hit = OnHit::stop;
    std::string path{};  ///< In place of `at`.
    Patrol patrol{};
    std::vector<UnknownKey> unknown_keys{};

    friend bool operator==(const SceneAnchor&, const SceneAnchor&) = default;
};

/// The times between which the button is down. Holds that overlap count as one.
struct Hold {
    double from = 0;
    double to = 0;
    std::string anchor{};  ///< By default, the one that the orbiter's rules choose.

    friend bool operator==(const Hold&, const Hold&) = default;
};

struct SceneOrbiterCommand {
    OrbiterCommand command{};
    std::string anchor{};  ///< For a press.
    std::string path{};    ///< For `join` and `place`.

    friend bool operator==(const SceneOrbiterCommand&, const SceneOrbiterCommand&) = default;
};

struct SceneOrbiter {
    std::string name{};
    OrbiterOptions options{};  ///< Its `time` must be 0.
    std::vector<Hold> holds{};
    std::vector<SceneOrbiterCommand> commands{};  ///< At one instant they act before the holds.
    std::vector<UnknownKey> unknown_keys{};

    friend bool operator==(const SceneOrbiter&, const SceneOrbiter&) = default;
};

}  // namespace wend

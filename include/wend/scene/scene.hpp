#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <wend/base/limits.hpp>
#include <wend/geometry/path.hpp>
#include <wend/motion/follower_options.hpp>
#include <wend/track/track.hpp>

namespace wend {

/// Which way y points on screen. It is a label: no arithmetic depends on it.
enum class YAxis { down, up };

/// A key of a scene file that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    std::string owner{};  ///< Where it stands inside its element, such as "knots[2]". Often empty.
    std::string key{};
    std::string json{};

    friend bool operator==(const UnknownKey&, const UnknownKey&) = default;
};

struct ScenePath {
    std::string name{};
    Path path{};
    std::vector<Marker> markers{};
    std::vector<UnknownKey> unknown_keys{};

    friend bool operator==(const ScenePath&, const ScenePath&) = default;
};

struct SceneFollower {
    std::string name{};
    std::string path{};  ///< The name of a path in the scene.
    FollowerOptions options{};
    std::vector<UnknownKey> unknown_keys{};

    friend bool operator==(const SceneFollower&, const SceneFollower&) = default;
};

/// The editable description of a level. Names are unique within their list. A World plays it.
struct Scene {
    YAxis y_axis = YAxis::down;
    double tolerance = default_tolerance;
    std::vector<ScenePath> paths{};
    std::vector<SceneFollower> followers{};
    std::vector<UnknownKey> unknown_keys{};

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// The scene with only the named paths, in their old order, and what moves on them.
Result<Scene> select_paths(Scene scene, std::span<const std::string> names);

struct Population {
    double speed = 100;
    std::size_t count = 1;  ///< For each path.
    Wrap wrap = Wrap::once;
};

/// The scene with more followers: some on each path, evenly spread from the end that they set off
/// from, and named after it.
Result<Scene> populate(Scene scene, const Population& population);

}  // namespace wend

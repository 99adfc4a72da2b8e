#include <wend/scene/world.hpp>

#include "base/names.hpp"

namespace wend {

using namespace detail;

struct World::Self {
    Self(Scene given, const CrowdOptions& options) : scene(std::move(given)), crowd(options) {}

    Scene scene;
    Crowd crowd;
    NameIndex path_names;
    NameIndex follower_names;
    std::vector<Track> tracks;
    std::vector<FollowerId> ids;  ///< Of the scene's followers. Each one's slot is its index.

    Status start() {
        WEND_TRY(check_tolerance(scene.tolerance));
        WEND_TRY(path_names.fill(scene.paths, "path"));
        WEND_TRY(follower_names.fill(scene.followers, "follower"));
        for (const ScenePath& path : scene.paths) {
            WEND_TRY_WITHIN(element("paths", tracks.size()), add_track(path));
        }
        for (const SceneFollower& follower : scene.followers) {
            WEND_TRY_WITHIN(element("followers", ids.size()), add_follower(follower));
        }
        return {};
    }

    Status add_track(const ScenePath& path) {
        WEND_TRY(NameIndex().fill(path.markers, "marker"));
        const auto track = bake(path.path, {.tolerance = scene.tolerance, .markers = path.markers});
        WEND_TRY(track);
        tracks.push_back(*track);
        return {};
    }

    Status add_follower(const SceneFollower& follower) {
        const auto path = path_names.find(follower.path);
        WEND_TRY_WITHIN("path", path);
        const auto id = crowd.add(tracks[*path], follower.options);
        WEND_TRY(id);
        ids.push_back(*id);
        return {};
    }
};

Result<World> play(Scene scene, const CrowdOptions& options) {
    auto self = std::make_unique<World::Self>(std::move(scene), options);
    WEND_TRY(self->start());
    return World(std::move(self));
}

World::World(std::unique_ptr<Self> self) noexcept : self_(std::move(self)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Status World::step(double seconds) { return self_->crowd.step(seconds); }

Status World::advance_to(double time) { return self_->crowd.advance_to(time); }

double World::time() const noexcept { return self_->crowd.time(); }

std::span<const Event> World::events() const noexcept { return self_->crowd.events(); }

const Scene& World::scene() const noexcept { return self_->scene; }

std::span<const Track> World::tracks() const noexcept { return self_->tracks; }

Result<Track> World::track(std::string_view name) const {
    const auto index = self_->path_names.find(name);
    WEND_TRY(index);
    return self_->tracks[*index];
}

Crowd& World::crowd() noexcept { return self_->crowd; }

const Crowd& World::crowd() const noexcept { return self_->crowd; }

Result<FollowerId> World::follower(std::string_view name) const {
    const auto index = self_->follower_names.find(name);
    WEND_TRY(index);
    return self_->ids[*index];
}

std::string_view World::name_of(FollowerId id) const noexcept {
    if (id.slot >= self_->ids.size() || self_->ids[id.slot] != id) return {};
    return self_->scene.followers[id.slot].name;
}

}  // namespace wend

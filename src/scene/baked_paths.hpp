#pragma once

#include <wend/scene/scene.hpp>

#include "base/names.hpp"

namespace wend::detail {

/// A scene's tracks, by the names of their paths. The scene must outlive it.
class BakedPaths {
public:
    Status set_up(const Scene& scene) {
        WEND_TRY(check_tolerance(scene.tolerance));
        WEND_TRY(names_.fill(scene.paths, "path"));
        for (const ScenePath& path : scene.paths) {
            WEND_TRY_WITHIN(element("paths", tracks_.size()), add(path, scene.tolerance));
        }
        return {};
    }

    [[nodiscard]] std::span<const Track> all() const { return tracks_; }

    Result<Track> find(std::string_view name) const {
        const auto index = names_.find(name);
        WEND_TRY(index);
        return tracks_[*index];
    }

private:
    Status add(const ScenePath& path, double tolerance) {
        WEND_TRY(NameIndex().fill(path.markers, "marker"));
        const auto baked = bake(path.path, {.tolerance = tolerance, .markers = path.markers});
        WEND_TRY(baked);
        tracks_.push_back(*baked);
        return {};
    }

    NameIndex names_;
    std::vector<Track> tracks_;
};

}  // namespace wend::detail

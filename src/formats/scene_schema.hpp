#pragma once

// The fields of the scene file, stated once for the reader and the writer. Each `describe` lists an
// object's keys in the order they are written:
//
//   required  must be in the file
//   always    has a default, but is written anyway
//   optional  is written only when it is not the default

#include <array>
#include <concepts>
#include <string_view>
#include <type_traits>
#include <wend/scene/scene.hpp>

namespace wend::detail {

inline constexpr int scene_file_version = 1;

/// `Wanted`, const or not.
template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> words(Words... each) {
    return {each...};
}

// The words for each enum, in the order of its values.
constexpr auto words_for(YAxis /*tag*/) { return words("down", "up"); }
constexpr auto words_for(KnotMode /*tag*/) {
    return words("free", "corner", "aligned", "mirrored", "auto");
}
constexpr auto words_for(Wrap /*tag*/) { return words("once", "loop", "pingpong"); }
constexpr auto words_for(Measure /*tag*/) { return words("distance", "t"); }

void describe(auto& field, Is<Knot> auto& knot) {
    field.required("at", knot.at);
    field.optional("in", knot.in);
    field.optional("out", knot.out);
    field.optional("mode", knot.mode);
}

void describe(auto& field, Is<Marker> auto& marker) {
    field.always("name", marker.name);
    field.required("s", marker.s);
}

void describe(auto& field, Is<ScenePath> auto& path) {
    field.always("name", path.name);
    field.always("closed", path.path.closed);
    field.always("knots", path.path.knots);
    field.svg_data("d", path.path);
    field.optional("markers", path.markers);
}

void describe(auto& field, Is<SceneFollower> auto& follower) {
    field.always("name", follower.name);
    field.required("path", follower.path);
    field.always("speed", follower.options.speed);
    field.optional("wrap", follower.options.wrap);
    field.optional("s", follower.options.s);
    field.optional("by", follower.options.by);
}

void describe(auto& field, Is<Scene> auto& scene) {
    field.version("wend");
    field.always("yAxis", scene.y_axis);
    field.tolerance("tolerance", scene.tolerance);
    field.always("paths", scene.paths);
    field.optional("followers", scene.followers);
}

/// What is written as a JSON object.
template <class T>
concept Described = std::is_class_v<T> && std::is_aggregate_v<T> && !std::same_as<T, Vec2>;

/// An element that keeps the unknown keys found in it and in its parts.
template <class T>
concept KeepsUnknownKeys = requires(T element) { element.unknown_keys; };

/// The `owner` of an UnknownKey that stands in the member `key` of `owner`.
inline std::string owner_below(const std::string& owner, std::string_view key) {
    return (owner.empty() ? owner : owner + ".") + std::string(key);
}

}  // namespace wend::detail

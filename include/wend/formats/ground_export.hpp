#pragma once

// Needs the wend::formats target.

#include <optional>
#include <span>
#include <string>
#include <wend/terrain/collider.hpp>
#include <wend/terrain/mesh.hpp>
#include <wend/terrain/scatter.hpp>
#include <wend/terrain/stream.hpp>

namespace wend {

/// A piece of ground with what is to be made of it.
struct DressedGround {
    std::string name{};
    Ground ground;
    FillOptions fill{};
    std::optional<EdgeOptions> edge{};
    ColliderOptions collider{};
    std::vector<Prop> props{};
};

/// Binary glTF, with a node for each piece and a primitive for each material, one unit to one unit.
/// Its y points up, so ground whose y points down is mirrored; triangles face as asked either way.
/// Edges stand ten tolerances in front of the fill. Positions are the world's, unless floats would
/// move one by more than the tolerance: that piece's node then has a translation.
Result<std::string> write_glb(std::span<const DressedGround> pieces);

/// Meshes, colliders and props as flat arrays of numbers, for any engine to load. Each piece keeps
/// its own coordinates, beside its origin. Like write_glb, it fails on an empty list.
Result<std::string> write_ground_json(std::span<const DressedGround> pieces);

}  // namespace wend

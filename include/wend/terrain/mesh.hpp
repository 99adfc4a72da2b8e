#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include <wend/terrain/ground.hpp>

namespace wend {

/// The triangles that share a material.
struct MeshPart {
    std::string material{};
    std::uint32_t first = 0;  ///< Into Mesh::indices.
    std::uint32_t count = 0;
};

struct Mesh {
    std::vector<Vec2> positions{};
    std::vector<Vec2> uvs{};
    std::vector<std::uint32_t> indices{};  ///< Three for each triangle.
    std::vector<MeshPart> parts{};

    /// x, y, u and v for each vertex, ready to upload, with positions relative to `origin`.
    [[nodiscard]] std::vector<float> floats(Vec2 origin = {}) const;
};

/// Triangles that face +z run from +x toward +y.
enum class Face : std::uint8_t { plus_z, minus_z };

struct FillOptions {
    std::string material = "fill";
    /// The units that one repeat of the texture covers. UVs are world positions over this, less a
    /// whole number of repeats for the context's origin.
    double texture_size = 256;
    Face face = Face::plus_z;

    friend bool operator==(const FillOptions&, const FillOptions&) = default;
};

/// It uses the outline's vertices and no others.
Result<Mesh> fill_mesh(const Ground& ground, const FillOptions& options = {});

struct EdgeMaterial {
    std::string name{};
    /// It covers what is no steeper than this, in radians from level. A ceiling is at pi.
    double max_slope = 4;

    friend bool operator==(const EdgeMaterial&, const EdgeMaterial&) = default;
};

struct EdgeOptions {
    std::optional<double> thickness{};  ///< By default, 1600 tolerances.
    double outside = 0;                 ///< The share of it that stands out into the air, 0 to 1.
    /// The distance that one repeat of U covers. By default, the thickness. On a closed path it is
    /// stretched to fit a whole number of times.
    std::optional<double> texture_length{};
    /// The first that suits is used, and where none does there is no strip. By default, one called
    /// "edge" everywhere. Those of one name share a part.
    std::vector<EdgeMaterial> materials{};
    Face face = Face::plus_z;

    friend bool operator==(const EdgeOptions&, const EdgeOptions&) = default;
};

/// A strip along the path and its caves. U follows distance, and V runs from 0 on the side of the
/// air to 1. It never folds: inside a bend its ribs fan out from one point, and where the ground is
/// too thin for it, it narrows. It takes no notice of the baseline. Pieces that have each other in
/// their context share the rib between them, and its U but for whole repeats.
Result<Mesh> edge_mesh(const Ground& ground, const EdgeOptions& options = {});

}  // namespace wend

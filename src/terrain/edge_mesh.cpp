#include <algorithm>
#include <array>
#include <cmath>

#include "base/check.hpp"
#include "base/text.hpp"
#include "terrain/band.hpp"
#include "terrain/slope_runs.hpp"

namespace wend {
namespace detail {
namespace {

Status check_edge_options(const EdgeOptions& options) {
    if (options.thickness) {
        WEND_TRY(check_positive(*options.thickness, "thickness"));
    }
    if (options.texture_length) {
        WEND_TRY(check_positive(*options.texture_length, "textureLength"));
    }
    WEND_TRY(check_share(options.outside, "outside"));
    WEND_TRY_WITHIN("materials", check_count(static_cast<double>(options.materials.size()),
                                             limits::max_edge_materials, "materials"));
    for (std::size_t i = 0; i < options.materials.size(); ++i) {
        WEND_TRY_WITHIN(element("materials", i),
                        check_slope(options.materials[i].max_slope, "maxSlope"));
    }
    return {};
}

/// On the outline and not on the curve, so that no gap opens between the strip and the fill.
StripStation station_between(const StripStation& a, const StripStation& b, double share) {
    return {mix(a.at, b.at, share), mix(a.s, b.s, share)};
}

/// The surface's vertices, and one more wherever the material changes between two of them.
std::vector<StripStation> stations_along(const GroundSurface& surface,
                                         std::span<const SlopeRun> runs) {
    const double near = surface.track.tolerance();
    std::vector<StripStation> stations;
    stations.reserve(surface.vertices.size() + runs.size());
    const auto add = [&](const StripStation& station) {
        if (stations.empty() || square(station.at - stations.back().at) > 0) {
            stations.push_back(station);
        }
    };
    std::size_t run = 1;
    for (const SurfaceVertex& vertex : surface.vertices) {
        const StripStation next{vertex.at, vertex.s};
        for (; run < runs.size() && runs[run].from < next.s - near; ++run) {
            const StripStation& last = stations.back();
            if (const double way = runs[run].from - last.s; way > near) {
                add(station_between(last, next, way / (next.s - last.s)));
            }
        }
        add(next);
    }
    return stations;
}

/// A rib that leans or is cut short would skew or taper the whole of a long edge. This adds a
/// station a little way along, and says whether it did.
bool brace_long_edges(std::vector<StripStation>& stations, std::span<const Band> bands,
                      std::span<const std::vector<Rib>> ribs) {
    // For each edge, how far from its start and from its end the strip is plain again.
    std::vector<std::array<double, 2>> setbacks(stations.size());
    for (std::size_t side = 0; side < bands.size(); ++side) {
        const double depth = bands[side].depth;
        for (std::size_t i = 1; i < ribs[side].size(); ++i) {
            const Rib& from = ribs[side][i - 1];
            const Rib& to = ribs[side][i];
            if (square(to.foot - from.foot) < square(3 * depth)) continue;
            const Vec2 upright = from.onward.perpendicular() * (bands[side].side() * depth);
            const auto brace = [&](const Rib& rib, Vec2 inward, double& setback) {
                const Vec2 error = rib.tip - rib.foot - upright;
                if (square(error) < square(depth / 4)) return;
                setback = std::max({setback, depth, depth + dot(error, inward)});
            };
            brace(from, from.onward, setbacks[from.station][0]);
            brace(to, -from.onward, setbacks[from.station][1]);
        }
    }
    if (std::ranges::all_of(setbacks, [](auto ends) { return ends[0] + ends[1] == 0; })) {
        return false;
    }

    std::vector<StripStation> braced{stations.front()};
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const double length = norm(stations[i].at - stations[i - 1].at);
        const auto [head, tail] = setbacks[i - 1];
        if (1.25 * (head + tail) < length) {
            for (const double share : {head / length, 1 - tail / length}) {
                const StripStation brace = station_between(stations[i - 1], stations[i], share);
                if (brace.at != braced.back().at && brace.at != stations[i].at) {
                    braced.push_back(brace);
                }
            }
        }
        braced.push_back(stations[i]);
    }
    stations = std::move(braced);
    return true;
}

class StripBuilder {
public:
    StripBuilder(const GroundData& ground, const EdgeOptions& options)
        : ground_(ground),
          options_(options),
          clearance_(ground),
          thickness_(options.thickness.value_or(1600 * ground.options.tolerance)),
          materials_(options.materials.empty() ? std::vector<EdgeMaterial>{{"edge"}}
                                               : options.materials),
          indices_(materials_.size()) {}

    void add(const GroundSurface& surface) {
        const std::vector<SlopeRun> runs = slope_runs(ground_, surface, materials_);
        std::vector<StripStation> stations = stations_along(surface, runs);
        if (stations.size() < 2) return;

        std::vector<Band> bands;
        for (const double toward_air : {1.0, -1.0}) {
            const double share = toward_air > 0 ? options_.outside : 1 - options_.outside;
            if (const double depth = thickness_ * share; depth >= limits::min_tolerance) {
                bands.push_back({ground_, surface, clearance_, toward_air, depth});
            }
        }
        std::vector<std::vector<Rib>> ribs(bands.size());
        const auto lay = [&] {
            for (std::size_t i = 0; i < bands.size(); ++i) ribs[i] = bands[i].ribs(stations);
        };
        lay();
        if (brace_long_edges(stations, bands, ribs)) lay();

        const std::uint32_t feet = add_feet(surface.track, stations);
        for (std::size_t i = 0; i < bands.size(); ++i) {
            add_band(bands[i], ribs[i], feet, stations, runs);
        }
    }

    Mesh finish() && {
        for (std::size_t i = 0; i < materials_.size(); ++i) {
            const std::size_t first = mesh_.indices.size();
            for (std::size_t k = i; k < materials_.size(); ++k) {
                if (materials_[k].name != materials_[i].name) continue;
                mesh_.indices.insert(mesh_.indices.end(), indices_[k].begin(), indices_[k].end());
                indices_[k].clear();
            }
            if (const std::size_t count = mesh_.indices.size() - first; count > 0) {
                mesh_.parts.push_back({materials_[i].name, static_cast<std::uint32_t>(first),
                                       static_cast<std::uint32_t>(count)});
            }
        }
        return std::move(mesh_);
    }

private:
    using Corners = std::array<std::uint32_t, 3>;

    std::uint32_t add_vertex(Vec2 position, Vec2 uv) {
        mesh_.positions.push_back(position);
        mesh_.uvs.push_back(uv);
        return static_cast<std::uint32_t>(mesh_.positions.size() - 1);
    }

    /// Gives the index of the first.
    std::uint32_t add_feet(const Track& track, std::span<const StripStation> stations) {
        double repeat =
            std::max(options_.texture_length.value_or(thickness_), limits::min_tolerance);
        double start = 0;
        if (track.path().closed) {
            repeat = track.length() / std::max(std::floor(track.length() / repeat + 0.5), 1.0);
        } else {
            start = wrapped(ground_.options.context.start_s, repeat);
        }
        const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
        for (const StripStation& station : stations) {
            add_vertex(station.at, {(start + station.s) / repeat, options_.outside});
        }
        return first;
    }

    void add_band(const Band& band, std::span<const Rib> ribs, std::uint32_t feet,
                  std::span<const StripStation> stations, std::span<const SlopeRun> runs) {
        const auto foot_of = [&](const Rib& rib) {
            return feet + static_cast<std::uint32_t>(rib.station);
        };
        const auto add_tip = [&](const Rib& rib) {
            return add_vertex(rib.tip,
                              {mesh_.uvs[foot_of(rib)].x, band.toward_air > 0 ? 0.0 : 1.0});
        };
        add_tip(ribs.front());
        std::size_t run = 0;
        for (std::size_t i = 1; i < ribs.size(); ++i) {
            const std::uint32_t tip = add_tip(ribs[i]);
            const std::size_t edge = ribs[i - 1].station;
            const double middle = (stations[edge].s + stations[edge + 1].s) / 2;
            while (run + 1 < runs.size() && runs[run + 1].from <= middle) ++run;
            if (runs[run].material == materials_.size()) continue;
            std::array quad{foot_of(ribs[i - 1]), foot_of(ribs[i]), tip, tip - 1};
            if (band.side() < 0) std::swap(quad[1], quad[3]);
            add_quad(quad, indices_[runs[run].material]);
        }
    }

    /// Twice the area, positive from +x toward +y, and 0 for a sliver whose sign is in doubt.
    [[nodiscard]] double sure_area(const Corners& corners) const {
        const Vec2 first = mesh_.positions[corners[1]] - mesh_.positions[corners[0]];
        const Vec2 second = mesh_.positions[corners[2]] - mesh_.positions[corners[0]];
        const double area = cross(first, second);
        return std::abs(area) > 1e-9 * (square(first) + square(second)) ? area : 0;
    }

    /// Cuts it along the better diagonal. Ribs that meet leave one triangle, and only shared ribs
    /// can leave one that is inside out, which is dropped.
    void add_quad(const std::array<std::uint32_t, 4>& quad, std::vector<std::uint32_t>& out) const {
        const auto [a, b, c, d] = quad;
        const std::array<Corners, 4> halves{{{a, b, c}, {a, c, d}, {a, b, d}, {b, c, d}}};
        std::array<double, 4> areas{};
        for (std::size_t i = 0; i < 4; ++i) areas[i] = sure_area(halves[i]);
        const std::size_t best =
            std::min(areas[0], areas[1]) >= std::min(areas[2], areas[3]) ? 0 : 2;
        for (const std::size_t i : {best, best + 1}) {
            if (areas[i] <= 0) continue;
            Corners corners = halves[i];
            if (options_.face == Face::minus_z) std::swap(corners[1], corners[2]);
            for (const std::uint32_t corner : corners) out.push_back(corner);
        }
    }

    const GroundData& ground_;
    const EdgeOptions& options_;
    Clearance clearance_;
    double thickness_;
    std::vector<EdgeMaterial> materials_;
    std::vector<std::vector<std::uint32_t>> indices_;  ///< For each material.
    Mesh mesh_;
};

}  // namespace
}  // namespace detail

Result<Mesh> edge_mesh(const Ground& ground, const EdgeOptions& options) {
    WEND_TRY(detail::check_edge_options(options));
    const auto& data = detail::GroundData::of(ground);
    detail::StripBuilder builder(data, options);
    for (const detail::GroundSurface& surface : data.surfaces) builder.add(surface);
    return std::move(builder).finish();
}

}  // namespace wend

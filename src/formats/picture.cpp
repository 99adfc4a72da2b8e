#include <algorithm>
#include <cmath>
#include <wend/formats/picture.hpp>
#include <wend/track/sampling.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "formats/picture_orbits.hpp"

namespace wend {
namespace {

using namespace detail;

constexpr std::size_t most_dots = 200'000;

Box extent_of(const Scene& scene, const Recording& recording, bool with_handles) {
    Box box;
    for (const ScenePath& path : scene.paths) {
        box = box.joined(path.path.bounds());
        for (std::size_t i = 0; with_handles && i < path.path.segment_count(); ++i) {
            box = box.including(path.path.segment(i).p1).including(path.path.segment(i).p2);
        }
    }
    for (const Tower& tower : scene.towers) {
        const Vec2 corner{tower.range, tower.range};
        box = box.joined({tower.at - corner, tower.at + corner});
    }
    for (const Trail& trail : recording.trails) {
        for (const TimedPoint& move : trail.moves) box = box.including(move.at);
    }
    return box;
}

/// The first of 1, 2, 5, 10, 20... (or 0.5, 0.2...) that is not less than `least`.
double round_number(double least) {
    double decade = 1;
    while (least * decade < 1) decade *= 10;
    for (double unit = 1;; unit *= 10) {
        for (const double step : {1, 2, 5}) {
            if (step * unit / decade >= least) return step * unit / decade;
        }
    }
}

void draw_handles(SvgCanvas& canvas, const Path& path, std::string_view colour) {
    std::vector<Vec2> tips;
    const auto draw = [&](Vec2 knot, Vec2 tip) {
        if (knot == tip) return;
        canvas.line(knot, tip, {.stroke = colour, .width = 0.8, .opacity = 0.45});
        tips.push_back(tip);
    };
    for (std::size_t i = 0; i < path.segment_count(); ++i) {
        const Cubic cubic = path.segment(i);
        draw(cubic.p0, cubic.p1);
        draw(cubic.p3, cubic.p2);
    }
    canvas.dots(tips, 2.2, {.fill = "#fff", .stroke = colour, .opacity = 0.6});
    for (const Knot& knot : path.knots) {
        canvas.square(knot.at, 3, {.fill = "#fff", .stroke = colour, .width = 1.4});
    }
}

Status draw_track(SvgCanvas& canvas, const Track& track, double spacing, std::string_view colour) {
    canvas.path(track.path(), {.stroke = colour, .width = 9, .opacity = 0.14});
    canvas.path(track.path(), {.stroke = colour, .width = 1.2});
    const auto samples = sample_spacing(track, spacing, {.include_end = track.length() == 0});
    WEND_TRY(samples);
    std::vector<Vec2> points;
    for (const Sample& sample : *samples) points.push_back(sample.position);
    canvas.dots(points, 2, {.fill = colour});
    return {};
}

void draw_markers(SvgCanvas& canvas, const Track& track) {
    for (const Marker& marker : track.markers()) {
        const Pose pose = track.pose_at(marker.s);
        const Vec2 across = pose.tangent.perpendicular() * (9 / canvas.pixels_per_unit());
        canvas.line(pose.position - across, pose.position + across, {.stroke = ink, .width = 2});
        canvas.label(pose.position, marker.name, ink);
    }
}

void draw_towers(SvgCanvas& canvas, const std::vector<Tower>& towers) {
    for (const Tower& tower : towers) {
        canvas.dots({&tower.at, 1}, tower.range * canvas.pixels_per_unit(),
                    {.fill = ink, .opacity = 0.05});
        canvas.square(tower.at, 7, {.fill = ink, .stroke = "#fff", .width = 2});
        canvas.label(tower.at, tower.name, ink);
    }
}

void draw_junctions(SvgCanvas& canvas, const Network& network, std::size_t declared) {
    for (std::size_t i = 0; i < network.junctions().size(); ++i) {
        const Junction& junction = network.junctions()[i];
        if (i >= declared && junction.roads.size() < 2) continue;
        canvas.dots({&junction.at, 1}, 5.5, {.fill = "#fff", .stroke = ink, .width = 2});
        if (i < declared) canvas.label(junction.at, junction.name, ink);
    }
}

}  // namespace

Result<Picture> draw_svg(const Scene& scene, const PictureOptions& options) {
    const Result<World> world = play(scene);
    WEND_TRY(world);
    const Result<Recording> recording = record(scene, options.seconds);
    WEND_TRY(recording);
    const std::span<const Track> tracks = world->tracks();
    const Box extent = extent_of(scene, *recording, options.handles)
                           .joined(extent_of_orbits(world->arena(), *recording));
    SvgCanvas canvas(extent, scene.y_axis);

    double length = 0;
    for (const Track& track : tracks) length += track.length();
    const double spacing = options.spacing.value_or(
        round_number(std::max(11 / canvas.pixels_per_unit(), 10 * length / most_dots)));
    WEND_TRY(check_positive(spacing, "spacing"));
    WEND_TRY_WITHIN("spacing", check_count(length / spacing, most_dots, "dots"));

    for (std::size_t i = 0; i < tracks.size(); ++i) {
        WEND_TRY(draw_track(canvas, tracks[i], spacing, colour_of(i)));
        if (options.handles) draw_handles(canvas, tracks[i].path(), colour_of(i));
    }
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        // Roads share their starts, so they are named in the middle.
        const double s = world->network() ? tracks[i].length() / 2 : 0;
        canvas.label(tracks[i].point_at(s), scene.paths[i].name, colour_of(i));
        draw_markers(canvas, tracks[i]);
    }
    if (world->network()) {
        draw_junctions(canvas, *world->network(), scene.network.options.junctions.size());
    }
    draw_towers(canvas, scene.towers);
    const Timing timing{recording->seconds, scene.waves.empty() ? 0 : recording->seconds / 3};
    WEND_TRY(draw_orbits(canvas, *world, *recording, extent, timing));
    for (const Trail& trail : recording->trails) {
        canvas.moving_dot(trail.moves, timing, 7,
                          {.fill = colour_of(trail.path), .stroke = "#fff", .width = 2});
    }

    Picture picture{
        .bytes = canvas.finish(tracks.empty() ? "" : "dots every " + to_text(spacing) + " units"),
        .spacing = spacing,
        .seconds = recording->seconds,
        .followers = recording->followers,
        .events = recording->events};
    if (recording->trails.size() < recording->followers) {
        picture.warnings.push_back({.cause = "only the first " +
                                             std::to_string(recording->trails.size()) +
                                             " followers are drawn"});
    }
    if (recording->flights.size() < scene.orbiters.size()) {
        picture.warnings.push_back({.cause = "only the first " +
                                             std::to_string(recording->flights.size()) +
                                             " orbiters are drawn"});
    }
    return picture;
}

}  // namespace wend

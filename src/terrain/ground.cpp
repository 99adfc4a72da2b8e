#include "base/check.hpp"
#include "base/text.hpp"
#include "terrain/flatten.hpp"
#include "track/track_data.hpp"

namespace wend {
namespace detail {
namespace {

Status check_neighbour(const std::optional<Cubic>& segment, std::string_view place) {
    if (!segment) return {};
    for (const Vec2 point : {segment->p0, segment->p1, segment->p2, segment->p3}) {
        WEND_TRY(check_point(point, place));
    }
    return {};
}

Status check_ground_options(const GroundOptions& options) {
    WEND_TRY(check_tolerance(options.tolerance));
    if (options.baseline) WEND_TRY(check_number(*options.baseline, "baseline"));
    if (options.flatness) WEND_TRY(check_positive(*options.flatness, "flatness"));
    if (options.flatness && options.points) {
        return Error(ErrorCode::bad_value, "points", "cannot be given along with a flatness");
    }
    WEND_TRY(check_point(options.context.origin, "context.origin"));
    WEND_TRY(check_number(options.context.start_s, "context.startS"));
    WEND_TRY(check_neighbour(options.context.before, "context.before"));
    return check_neighbour(options.context.after, "context.after");
}

Status add_surface(GroundData& ground, Path path) {
    Result<Track> track = bake(std::move(path), {.tolerance = ground.options.tolerance});
    WEND_TRY(track);
    if (track->length() == 0) {
        return Error(ErrorCode::bad_value, "", "the outline encloses nothing: it has no length");
    }
    const bool is_cave = !ground.surfaces.empty();
    const std::vector<double> flatness(track->path().segment_count(), ground.flatness());
    auto vertices = ground.options.points && !is_cave
                        ? flatten_to_count(*track, *ground.options.points)
                        : flatten(*track, flatness, 0);
    WEND_TRY(vertices);
    double area = 0;
    const Vec2 start = vertices->front().at;
    for (std::size_t i = 1; i < vertices->size(); ++i) {
        area += cross((*vertices)[i - 1].at - start, (*vertices)[i].at - start);
    }
    if (!track->path().closed) area = (start.x - vertices->back().at.x) * ground.up().y;
    ground.surfaces.push_back({*track, (area > 0) == is_cave ? 1.0 : -1.0, std::move(*vertices)});
    return {};
}

}  // namespace
}  // namespace detail

using namespace detail;

Ground::Ground(std::shared_ptr<const GroundData> data) noexcept : data_(std::move(data)) {}

const Track& Ground::track() const noexcept { return data_->surfaces.front().track; }

const GroundOptions& Ground::options() const noexcept { return data_->options; }

GroundPoint Ground::point_at(double s) const noexcept {
    s = TrackData::of(track()).on_track(s);
    const Pose pose = track().pose_at(track().location_at(s));
    const Vec2 normal = data_->surfaces.front().normal(pose.tangent);
    return {.position = pose.position, .normal = normal, .slope = data_->slope(normal), .s = s};
}

Result<Ground> bake_ground(Path path, GroundOptions options) {
    WEND_TRY(check_ground_options(options));
    GroundData ground;
    ground.options = std::move(options);
    WEND_TRY(add_surface(ground, std::move(path)));
    for (std::size_t i = 0; i < ground.options.caves.size(); ++i) {
        const Path& cave = ground.options.caves[i];
        if (!cave.closed) return Error(ErrorCode::bad_value, element("caves", i), "must be closed");
        WEND_TRY_WITHIN(element("caves", i), add_surface(ground, cave));
    }
    const Path& top = ground.surfaces.front().track.path();
    if (!top.closed && !ground.options.baseline) {
        const Box box = top.bounds();
        const double depth = (box.max.x - box.min.x) / 4;
        ground.options.baseline = ground.up().y > 0 ? box.min.y - depth : box.max.y + depth;
    }
    return GroundData::wrap(std::move(ground));
}

}  // namespace wend

#include "terrain/preset.hpp"

#include <algorithm>
#include <wend/shaping/joins.hpp>
#include <wend/shaping/mend.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "geometry/hodograph.hpp"

namespace wend::detail {
namespace {

/// The least x of a unit tangent that counts as leading toward +x.
constexpr double least_lead = 0.02;

double turn_from(Vec2 from, Vec2 to) { return Vec2{dot(from, to), cross(from, to)}.angle(); }

Status check_preset(const Preset& preset, const StreamOptions& options) {
    WEND_TRY(check_not_negative(preset.gap, "gap"));
    for (std::size_t i = 0; i < preset.props.size(); ++i) {
        WEND_TRY_WITHIN(element("props", i), check_point(preset.props[i].at, "at"));
        WEND_TRY_WITHIN(element("props", i), check_number(preset.props[i].angle, "angle"));
    }
    const Path& path = preset.path;
    if (path.closed) return Error(ErrorCode::bad_value, "path", "a preset must be open");
    WEND_TRY_WITHIN("path", bake(path, {.tolerance = options.tolerance}));
    const double width = std::abs(path.knots.back().at.x - path.knots.front().at.x);
    if (width < narrowest_piece * options.tolerance) {
        return Error(ErrorCode::bad_value, "path",
                     "it has too little width: its ends are " + to_text(width) +
                         " apart in x, and must be at least " +
                         to_text(narrowest_piece * options.tolerance));
    }
    WEND_TRY_WITHIN("path",
                    bake_ground(path, {.y_axis = options.y_axis, .tolerance = options.tolerance}));
    return {};
}

Result<Path> mended_to_g2(const Path& path, double tolerance) {
    Result<Mended> mended = mend_joins(path, {.tolerance = tolerance});
    WEND_TRY(mended);
    if (mended->failed.empty()) return std::move(mended->path);
    const std::size_t knot = mended->failed.front();
    const auto added = std::ranges::count_if(mended->added, [&](auto i) { return i < knot; });
    return Error(ErrorCode::bad_value, element("knots", knot - static_cast<std::size_t>(added)),
                 "this join cannot be made smooth; redraw it, or make its mode \"corner\"");
}

void drop_repeated_ends(Path& path) {
    while (Hodograph(path, path.segment_count() - 1).is_point()) path.knots.pop_back();
    std::size_t first = 0;
    while (Hodograph(path, first).is_point()) ++first;
    path = path.split({first, 0}).after;
}

/// Moves the end a little, and keeps the slope and curvature at every knot. The widest segment
/// takes up the change, as a step of three cubics whose first two derivatives vanish at both ends.
void move_end_to(Path& path, Vec2 end) {
    std::vector<Knot>& knots = path.knots;
    const Vec2 shift = end - knots.back().at;
    if (shift == Vec2{}) return;
    const auto chord = [&](std::size_t i) { return knots[i + 1].at - knots[i].at; };
    std::size_t widest = 0;
    for (std::size_t i = 1; i < path.segment_count(); ++i) {
        if (chord(i).x > chord(widest).x) widest = i;
    }

    Knot& from = knots[widest];
    Knot& to = knots[widest + 1];
    const Vec2 across = chord(widest);
    if (std::abs(cross(from.out, across)) + std::abs(cross(to.in, across)) <=
        1e-13 * square(across)) {
        // Once bent, a straight segment would be infinitely sharp at a collapsed handle.
        from.out = across / 3;
        to.in = -from.out;
    }
    const Hodograph curve(from, to);
    const auto knot_at = [&](double t, double share) {
        const Vec2 handle = curve.velocity(t) / 9 + shift / 6;
        return Knot{.at = from.at + curve.offset(t) + shift * share, .in = -handle, .out = handle};
    };
    const std::array added{knot_at(1.0 / 3, 1.0 / 6), knot_at(2.0 / 3, 5.0 / 6)};
    from.out = from.out / 3;
    to.in = to.in / 3;
    for (std::size_t i = widest + 1; i < knots.size(); ++i) knots[i].at = knots[i].at + shift;
    knots.back().at = end;
    knots.insert(knots.begin() + static_cast<std::ptrdiff_t>(widest) + 1, added.begin(),
                 added.end());
}

/// The y of the path at `x`, and of several the nearest to `near_y`.
std::optional<double> nearest_y_at(const Path& path, double x, double near_y, double tolerance) {
    std::optional<double> best;
    const auto consider = [&](double y) {
        if (!best || std::abs(y - near_y) < std::abs(*best - near_y)) best = y;
    };
    for (std::size_t i = 0; i < path.knots.size(); ++i) {
        const Vec2 start = path.knots[i].at;
        if (std::abs(start.x - x) <= tolerance / 64) consider(start.y);
        if (i == path.segment_count()) break;
        const Hodograph curve(path, i);
        const Polynomial<3> past{start.x - x, curve.velocity(0).x, curve.acceleration(0).x / 2,
                                 curve.jerk().x / 6};
        for (const double t : sign_changes(past, 0, 1)) consider(start.y + curve.offset(t).y);
    }
    return best;
}

Bearing end_bearing(const Path& path, bool is_last, double tolerance) {
    const Hodograph curve(path, is_last ? path.segment_count() - 1 : 0);
    const double t = is_last ? 1 : 0;
    return {curve.tangent(t), curve.curvature(t, 1 / tolerance)};
}

/// From one end, along the track.
double distance_from_end(const Track& track, Location where, bool is_last) {
    return is_last ? track.length() - track.distance_at(where) : track.distance_at(where);
}

/// Where the stretch that a seam may redraw stops: within a fifth of the length, and short of any
/// corner, overhang or feature that turns far.
std::optional<Location> find_cut(const Track& track, bool is_last) {
    constexpr int steps = 32;
    constexpr double most_turn = 0.8;
    const Path& path = track.path();
    const double width = path.knots.back().at.x;
    double longest = std::min(track.length() / 5, width / 3);
    for (std::size_t i = 1; i < path.segment_count(); ++i) {
        if (path.knots[i].mode != KnotMode::corner) continue;
        longest = std::min(longest, 0.8 * distance_from_end(track, {i, 0}, is_last));
    }

    std::optional<Location> cut;
    Vec2 tangent = end_bearing(path, is_last, track.tolerance()).direction;
    double turned = 0;
    for (int step = 1; step <= steps; ++step) {
        const double s = longest * step / steps;
        Location where = track.location_at(is_last ? track.length() - s : s);
        // A sliver of a segment would have no curvature to speak of but rounding.
        where.t = is_last ? std::max(where.t, 0.1) : std::min(where.t, 0.9);
        const Pose pose = track.pose_at(where);
        turned += std::abs(turn_from(tangent, pose.tangent));
        tangent = pose.tangent;
        if (tangent.x < -least_lead || (cut && turned > most_turn)) break;
        const double inward = is_last ? width - pose.position.x : pose.position.x;
        if (tangent.x >= least_lead && inward >= track.tolerance()) cut = where;
    }
    return cut;
}

/// Puts `second` after `first`, which ends where it starts.
void append_shape(PieceShape& first, const PieceShape& second) {
    std::vector<Knot>& knots = first.path.knots;
    knots.back().out = second.path.knots.front().out;
    knots.insert(knots.end(), second.path.knots.begin() + 1, second.path.knots.end());
    first.length += second.length;
}

Result<PieceShape> bridge_shape(Vec2 from, const Bearing& leaving, Vec2 to,
                                const Bearing& arriving) {
    Result<Path> path = bridge({from, leaving.direction, leaving.curvature},
                               {to, arriving.direction, arriving.curvature});
    WEND_TRY(path);
    const double length = smooth_path_length(*path);
    return PieceShape{std::move(*path), length};
}

}  // namespace

Result<PresetMaker> PresetMaker::make(const Preset& preset, const StreamOptions& options) {
    WEND_TRY(check_preset(preset, options));
    const ExactGrid grid(options.tolerance);
    PresetMaker maker;
    maker.gap_ = grid.snap(preset.gap);
    maker.tolerance_ = options.tolerance;

    const Vec2 first = preset.path.knots.front().at;
    const Vec2 last = preset.path.knots.back().at;
    const Vec2 left_end = first.x < last.x ? first : last;
    const Path drawing = preset.path.transformed(Transform::translation(-left_end));
    for (Prop prop : preset.props) {
        prop.at = prop.at - left_end;
        const auto ground_y = nearest_y_at(drawing, prop.at.x, prop.at.y, options.tolerance);
        maker.props_.push_back({std::move(prop), ground_y});
    }

    Result<Path> mended = mended_to_g2(drawing, options.tolerance);
    WEND_TRY_WITHIN("path", mended);
    Path path = first.x < last.x ? std::move(*mended) : mended->reversed();
    drop_repeated_ends(path);
    move_end_to(path, grid.snap(path.knots.back().at));
    const Result<Track> track = bake(std::move(path), {.tolerance = options.tolerance});
    WEND_TRY_WITHIN("path", track);
    WEND_TRY_WITHIN("path", maker.cut_ends(*track));
    return maker;
}

Status PresetMaker::cut_ends(const Track& track) {
    const Path& path = track.path();
    head_.drawn = end_bearing(path, false, tolerance_);
    tail_.drawn = end_bearing(path, true, tolerance_);
    kept_[0][0] = {path, track.length()};

    std::optional<Location> head_cut = find_cut(track, false);
    if (head_cut) {
        head_.stretch = distance_from_end(track, *head_cut, false);
        kept_[1][0] = {path.split(*head_cut).after, track.length() - head_.stretch};
        const Path& rest = kept_[1][0].path;
        head_.is_covered = rest.bounds().min.x < rest.knots.front().at.x;
    }
    const std::optional<Location> tail_cut = find_cut(track, true);
    if (!tail_cut) return {};
    tail_.stretch = distance_from_end(track, *tail_cut, true);
    kept_[0][1] = {path.split(*tail_cut).before, track.length() - tail_.stretch};
    const Path& rest = kept_[0][1].path;
    tail_.is_covered = rest.bounds().max.x > rest.knots.back().at.x;

    if (!head_cut) return {};
    if (head_cut->segment == tail_cut->segment) {
        const Result<Track> shortened = bake(rest, {.tolerance = tolerance_});
        WEND_TRY(shortened);
        head_cut = shortened->location_at(head_.stretch);
    }
    kept_[1][1] = {rest.split(*head_cut).after, kept_[0][1].length - head_.stretch};
    return {};
}

Result<PieceShape> PresetMaker::draw(const SeamEnd& start, const SeamEnd& end) const {
    const bool new_head = start.need == SeamEnd::Need::bearing;
    const bool new_tail = end.need == SeamEnd::Need::bearing;
    const PieceShape& kept = kept_[new_head ? 1 : 0][new_tail ? 1 : 0];
    Result<PieceShape> shape = new_head ? bridge_shape({}, start.bearing, kept.path.knots[0].at,
                                                       end_bearing(kept.path, false, tolerance_))
                                        : kept;
    WEND_TRY(shape);
    if (new_head) append_shape(*shape, kept);
    if (new_tail) {
        const Result<PieceShape> tail =
            bridge_shape(kept.path.knots.back().at, end_bearing(kept.path, true, tolerance_),
                         whole().path.knots.back().at, end.bearing);
        WEND_TRY(tail);
        append_shape(*shape, *tail);
    }
    return shape;
}

std::vector<Prop> PresetMaker::props_on(const Path& path) const {
    std::vector<Prop> props;
    props.reserve(props_.size());
    for (const auto& [prop, drawn_y] : props_) {
        props.push_back(prop);
        if (!drawn_y) continue;
        const double rise =
            nearest_y_at(path, prop.at.x, *drawn_y, tolerance_).value_or(*drawn_y) - *drawn_y;
        if (std::abs(rise) > tolerance_ / 32) props.back().at.y += rise;
    }
    return props;
}

SeamEnd seam_between(const PresetMaker& before, const PresetMaker& after) {
    const std::vector<Knot>& left = before.whole().path.knots;
    const std::vector<Knot>& right = after.whole().path.knots;
    Path across{.knots = {left[left.size() - 2], {.in = left.back().in, .out = right[0].out},
                          right[1]}};
    across.knots[0].at = across.knots[0].at - left.back().at;
    if (const Result<JoinShape> join = inspect_join(across, 1); join && join->is_g2) {
        return {SeamEnd::Need::as_drawn};
    }

    // The longer stretch takes more of the kink. The bend is that of a spring forced round it.
    const PresetEnd& tail = before.tail();
    const PresetEnd& head = after.head();
    const double both = tail.stretch + head.stretch;
    const double share = tail.stretch / both;
    const double from = tail.drawn.direction.angle();
    const double kink = head.drawn.direction.angle() - from;
    const double sharpest = 2 / std::max(tail.stretch, head.stretch);
    const double drawn_bend = mix(confine(head.drawn.curvature, -sharpest, sharpest),
                                  confine(tail.drawn.curvature, -sharpest, sharpest), share);
    constexpr double steepest = 1.4;
    return {SeamEnd::Need::bearing,
            {Vec2::from_angle(confine(from + kink * share, -steepest, steepest)),
             drawn_bend + 3 * kink / both}};
}

}  // namespace wend::detail

#include "terrain/preset.hpp"

#include <algorithm>
#include <wend/shaping/mend.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "geometry/hodograph.hpp"

namespace wend::detail {
namespace {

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

}  // namespace

Result<PresetMaker> PresetMaker::make(const Preset& preset, const StreamOptions& options) {
    WEND_TRY(check_preset(preset, options));
    const ExactGrid grid(options.tolerance);

    const Vec2 first = preset.path.knots.front().at;
    const Vec2 last = preset.path.knots.back().at;
    const Vec2 left_end = first.x < last.x ? first : last;
    const Path drawing = preset.path.transformed(Transform::translation(-left_end));
    std::vector<PlacedProp> props;
    for (Prop prop : preset.props) {
        prop.at = prop.at - left_end;
        const auto ground_y = nearest_y_at(drawing, prop.at.x, prop.at.y, options.tolerance);
        props.push_back({std::move(prop), ground_y});
    }

    Result<Path> mended = mended_to_g2(drawing, options.tolerance);
    WEND_TRY_WITHIN("path", mended);
    Path path = first.x < last.x ? std::move(*mended) : mended->reversed();
    drop_repeated_ends(path);
    move_end_to(path, grid.snap(path.knots.back().at));
    const Result<Track> track = bake(std::move(path), {.tolerance = options.tolerance});
    WEND_TRY_WITHIN("path", track);
    return PresetMaker(*track, std::move(props), grid.snap(preset.gap));
}

PresetMaker::PresetMaker(const Track& track, std::vector<PlacedProp> props, double gap)
    : head_(track, false),
      tail_(track, true),
      props_(std::move(props)),
      gap_(gap),
      tolerance_(track.tolerance()) {
    const Path& path = track.path();
    kept_[0][0] = {path, track.length()};
    if (head_.cut()) {
        kept_[1][0] = {path.split(*head_.cut()).after, track.length() - head_.stretch()};
        const Path& rest = kept_[1][0].path;
        covered_[0] = rest.bounds().min.x < rest.knots.front().at.x;
    }
    if (tail_.cut()) {
        kept_[0][1] = {path.split(*tail_.cut()).before, track.length() - tail_.stretch()};
        const Path& rest = kept_[0][1].path;
        covered_[1] = rest.bounds().max.x > rest.knots.back().at.x;
    }
    if (head_.cut() && tail_.cut()) {
        Location cut = *head_.cut();
        if (cut.segment == tail_.cut()->segment) cut.t /= tail_.cut()->t;
        kept_[1][1] = {kept_[0][1].path.split(cut).after, kept_[0][1].length - head_.stretch()};
        // A line that was cut once is paced afresh.
        kept_[1][1].path.knots.front().at = kept_[1][0].path.knots.front().at;
    }
}

Result<PieceShape> PresetMaker::draw(const SeamEnd& start, const SeamEnd& end) const {
    const bool new_head = start.need == SeamEnd::Need::bearing;
    const bool new_tail = end.need == SeamEnd::Need::bearing;
    const PieceShape& kept = kept_[new_head ? 1 : 0][new_tail ? 1 : 0];
    Result<PieceShape> shape = new_head ? head_.redrawn(start.bearing) : kept;
    WEND_TRY(shape);
    if (new_head) shape->append(kept);
    if (new_tail) {
        const Result<PieceShape> tail = tail_.redrawn(end.bearing);
        WEND_TRY(tail);
        shape->append(*tail);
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

}  // namespace wend::detail

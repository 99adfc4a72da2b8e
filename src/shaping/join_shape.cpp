#include "shaping/join_shape.hpp"

#include <algorithm>
#include <wend/geometry/math.hpp>

#include "base/check.hpp"
#include "base/text.hpp"
#include "track/path_check.hpp"

namespace wend {

using namespace detail;

JoinShape detail::shape_of_join(const KnotPair& before, const KnotPair& after) {
    const Vec2 arriving = before.shape().arriving(1);
    const Vec2 leaving = after.shape().leaving(0);
    JoinShape join{.kink = math::atan2(cross(arriving, leaving), dot(arriving, leaving)),
                   .curvature_before = before.end_curvature(),
                   .curvature_after = after.start_curvature()};
    join.is_g1 = std::abs(join.kink) <= 1e-9;
    if (!join.is_g1) return join;

    join.is_c1 = norm(before.to.in + after.from.out) <= 2e-9 * norm(after.from.out);
    const double jump = std::abs(join.curvature_after - join.curvature_before);
    // The length lies between the chord's and the control polygon's, which mostly settle it.
    const auto is_slight_for = [&](const KnotPair& side) {
        if (!(jump * norm(side.chord()) <= 1e-6)) return false;
        const double most = norm(side.chord()) + 2 * (norm(side.from.out) + norm(side.to.in));
        return jump * most <= 1e-6 || jump * side.length() <= 1e-6;
    };
    join.is_g2 = is_slight_for(before) && is_slight_for(after);
    return join;
}

bool detail::reaches(const JoinShape& join, Continuity continuity) {
    if (continuity == Continuity::g1) return join.is_g1;
    return continuity == Continuity::c1 ? join.is_c1 : join.is_g2;
}

std::optional<std::size_t> detail::segment_before(const Path& path, std::size_t knot) {
    const std::size_t count = path.segment_count();
    for (std::size_t back = 1; back <= (path.closed ? count : knot); ++back) {
        const std::size_t segment = (knot + count - back) % count;
        if (!Hodograph(path, segment).is_point()) return segment;
    }
    return std::nullopt;
}

std::optional<std::size_t> detail::segment_after(const Path& path, std::size_t knot) {
    const std::size_t count = path.segment_count();
    for (std::size_t on = knot; on < (path.closed ? knot + count : count); ++on) {
        if (!Hodograph(path, on % count).is_point()) return on % count;
    }
    return std::nullopt;
}

Status detail::check_join(const Path& path, std::size_t knot) {
    WEND_TRY(check_knot(path, knot));
    for (const auto segment : {segment_before(path, knot), segment_after(path, knot)}) {
        if (!segment) {
            return Error(ErrorCode::bad_value, element("knots", knot),
                         "is an end of the path, and not a join");
        }
        WEND_TRY(check_knot(path, *segment));
        WEND_TRY(check_knot(path, Hodograph::end_knot(path, *segment)));
    }
    return {};
}

Result<JoinShape> inspect_join(const Path& path, std::size_t knot) {
    WEND_TRY(check_join(path, knot));
    return shape_of_join(KnotPair::of(path, *segment_before(path, knot)),
                         KnotPair::of(path, *segment_after(path, knot)));
}

}  // namespace wend

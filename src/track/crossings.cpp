#include "track/crossings.hpp"

#include "base/check.hpp"

namespace wend {

using namespace detail;

Status detail::check_circle(const Circle& circle) {
    WEND_TRY(check_point(circle.center, "circle.center"));
    return check_not_negative(circle.radius, "circle.radius");
}

Roots<6> detail::crossings(const Path& path, std::size_t segment, const Circle& circle) {
    const Hodograph curve(path, segment);
    const Vec2 center = circle.center - path.knots[segment].at;
    const auto excess = [&](Vec2 gap) { return square(gap) - square(circle.radius); };

    Roots<6> found;
    double left = 0;
    double at_left = excess(center);
    // Between its extremes the distance is monotone, so it passes the radius once at most.
    const auto search_to = [&](double right, double at_right) {
        if ((at_left > 0) != (at_right > 0)) {
            const double sign = at_right > 0 ? 1 : -1;
            const auto rising = [&](double t) {
                const Vec2 gap = curve.offset(t) - center;
                return ValueAndSlope{sign * excess(gap), sign * 2 * dot(gap, curve.velocity(t))};
            };
            if (at_left == 0 || at_right == 0) {
                found.push_back(at_left == 0 ? left : right);
            } else {
                found.push_back(solve_rising(rising, left, right, (left + right) / 2));
            }
        }
        left = right;
        at_left = at_right;
    };
    for (const double t : curve.extremes_of_distance(center)) {
        search_to(t, excess(curve.offset(t) - center));
    }
    search_to(1, excess(circle.center - path.knots[Hodograph::end_knot(path, segment)].at));
    return found;
}

Status Track::stretches_in(const Circle& circle, std::vector<Stretch>& out) const {
    WEND_TRY(check_circle(circle));
    out.clear();
    visit_stretches(*this, circle, [&](Stretch stretch) { out.push_back(stretch); });
    return {};
}

}  // namespace wend

#include <wend/geometry/math.hpp>

#include "base/check.hpp"
#include "geometry/vector_math.hpp"

namespace wend {

Vec2 Vec2::from_angle(double radians) noexcept { return {math::cos(radians), math::sin(radians)}; }

double Vec2::length() const noexcept { return math::hypot(x, y); }

double Vec2::distance_to(Vec2 other) const noexcept { return (other - *this).length(); }

double Vec2::angle() const noexcept { return math::atan2(y, x); }

Vec2 Vec2::normalized() const noexcept {
    // The length of a subnormal vector has too few digits to divide by.
    const Vec2 scaled = length() < 1e-150 ? *this * 0x1p600 : *this;
    const double size = scaled.length();
    return size > 0 ? scaled / size : Vec2{1, 0};
}

Vec2 Vec2::rotated(double radians) const noexcept {
    const Vec2 turn = from_angle(radians);
    return turn * x + turn.perpendicular() * y;
}

double Vec2::dot(Vec2 other) const noexcept { return detail::dot(*this, other); }

double Vec2::cross(Vec2 other) const noexcept { return detail::cross(*this, other); }

Status detail::check_point(Vec2 point, std::string_view place) {
    WEND_TRY(check_number(point.x, place));
    return check_number(point.y, place);
}

Status detail::check_direction(Vec2 direction, std::string_view place) {
    WEND_TRY(check_point(direction, place));
    if (direction != Vec2{}) return {};
    return Error(ErrorCode::bad_value, std::string(place), "must not be (0, 0)");
}

}  // namespace wend

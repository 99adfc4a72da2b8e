#pragma once

#include <wend/geometry/vec2.hpp>

namespace wend {

struct Circle {
    Vec2 center{};
    double radius = 0;

    friend bool operator==(const Circle&, const Circle&) = default;
};

}  // namespace wend

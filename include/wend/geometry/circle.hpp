#pragma once

#include <wend/geometry/vec2.hpp>

namespace wend {

struct Circle {
    Vec2 center{};
    double radius = 0;
};

}  // namespace wend

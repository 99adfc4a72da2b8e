#include <algorithm>
#include <wend/geometry/box.hpp>

namespace wend {

bool Box::empty() const noexcept { return min.x > max.x || min.y > max.y; }

Box Box::including(Vec2 point) const noexcept { return joined({point, point}); }

Box Box::joined(const Box& other) const noexcept {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
}

}  // namespace wend

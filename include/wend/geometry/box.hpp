#pragma once

#include <limits>
#include <wend/geometry/vec2.hpp>

namespace wend {

/// An axis-aligned rectangle, edges included. It starts out empty.
struct Box {
    Vec2 min{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Vec2 max{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest()};

    [[nodiscard]] bool empty() const noexcept;
    [[nodiscard]] Box including(Vec2 point) const noexcept;
    [[nodiscard]] Box joined(const Box& other) const noexcept;
};

}  // namespace wend

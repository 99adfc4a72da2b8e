#pragma once

namespace wend {

/// Which way y points on screen. It tells terrain which way is down; nothing else depends on it.
enum class YAxis { down, up };

}  // namespace wend

#pragma once

#include <wend/scene/scene.hpp>

#include "support/workload.hpp"

namespace wend::test {

/// A valid scene that may use any feature: followers with any options and timed commands, a network
/// with roads that close, waves, queues and towers. Its commands fall within ten seconds.
Scene random_level(Random& random, std::size_t followers);

}  // namespace wend::test

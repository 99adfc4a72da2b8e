#pragma once

#include <vector>

#include "shaping/raw_offset.hpp"

namespace wend::detail {

/// What is left of `raw` without its end caps, its backward spans and the loops around those, in
/// order. Each stretch ends where the next begins, unless there was no crossing to cut at.
std::vector<Stretch> trim(const RawOffset& raw);

}  // namespace wend::detail

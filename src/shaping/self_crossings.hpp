#pragma once

#include <vector>
#include <wend/geometry/path.hpp>

namespace wend::detail {

struct SelfCrossing {
    Location earlier;
    Location later;
    Vec2 at;
};

/// Where the true curve passes from one side of itself to the other, in order of `earlier`. It
/// stops looking at `most`. Touching does not count, nor ending on itself, nor running along
/// itself, as curves do that meet at less than about a tenth of a degree.
std::vector<SelfCrossing> find_self_crossings(const Path& path, double tolerance, std::size_t most);

}  // namespace wend::detail

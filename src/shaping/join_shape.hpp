#pragma once

#include <wend/shaping/mend.hpp>

#include "shaping/knot_pair.hpp"

namespace wend::detail {

/// Both must have a length. Any gap between them is ignored.
JoinShape shape_of_join(const KnotPair& before, const KnotPair& after);

bool reaches(const JoinShape& join, Continuity continuity);

/// The nearest segment with any length that ends at or before the knot, or starts at or after it.
std::optional<std::size_t> segment_before(const Path& path, std::size_t knot);
std::optional<std::size_t> segment_after(const Path& path, std::size_t knot);

/// Fails unless the path has that knot, with some length on both sides of it.
Status check_join(const Path& path, std::size_t knot);

}  // namespace wend::detail

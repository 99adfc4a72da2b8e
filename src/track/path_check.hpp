#pragma once

#include <string>
#include <wend/geometry/path.hpp>

namespace wend::detail {

/// The error for a tolerance that cannot be met.
Error unmet(double tolerance, std::string place, const std::string& reason);

/// Fails unless the path has that knot, and its numbers are finite and within the limits.
Status check_knot(const Path& path, std::size_t knot);

/// Fails on a bad tolerance or knot, on no knots or too many, and on one so far out that doubles
/// are too coarse for the tolerance.
Status check_path(const Path& path, double tolerance);

}  // namespace wend::detail

#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <wend/base/limits.hpp>
#include <wend/base/result.hpp>
#include <wend/geometry/path.hpp>

namespace wend {

/// Reads SVG path data, the `d` attribute, into one Path for each subpath. Arcs become enough
/// cubics that a track baked to `tolerance` is within it of the true arc.
Result<std::vector<Path>> parse_svg_path(std::string_view data,
                                         double tolerance = default_tolerance);

/// Absolute SVG path data.
[[nodiscard]] std::string to_svg_path(const Path& path);

}  // namespace wend

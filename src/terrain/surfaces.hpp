#pragma once

#include <string>

#include "terrain/ground_data.hpp"

namespace wend::detail {

/// Gives each surface its vertices and its air side, so that its rings can be triangulated. Where
/// chords clash, they are made finer until it is plain that the curves do too.
Status flatten_surfaces(GroundData& ground);

/// "(x, y)", to the decimal place of the tolerance.
std::string ground_place_text(Vec2 point, double tolerance);

}  // namespace wend::detail

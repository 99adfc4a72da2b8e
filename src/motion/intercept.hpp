#pragma once

#include "motion/mover.hpp"

namespace wend::detail {

/// Runs `mover`, which must be a copy, on from `now` to its first meeting with the shot.
std::optional<Intercept> find_intercept(Mover& mover, const Shot& shot, double now,
                                        Surroundings& scratch);

}  // namespace wend::detail

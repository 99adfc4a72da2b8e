#pragma once

#include <vector>

namespace wend::detail {

/// A distance along a centre line, and the distance along a lane that goes with it. A table of two
/// or more, which starts at 0 and never falls, is a piecewise linear map between the two.
struct Tie {
    double centre;
    double lane;
};

/// From one tie to a later one, at an even pace.
struct TieStep {
    Tie from;
    Tie to;
};

/// The step that holds `s`. One off the table counts as its nearer end, here and in `look_up`.
TieStep step_at(const std::vector<Tie>& ties, double Tie::* side, double s);
double look_up(const std::vector<Tie>& ties, double Tie::* from, double Tie::* to, double s);

/// A table with the same ends that rises strictly. Each jump or stall longer than `least` is spread
/// over about `reach` each way: less if it is slight, more if the pace would be outside 1/4 to 4.
std::vector<Tie> spread_breaks(const std::vector<Tie>& ties, double least, double reach);

}  // namespace wend::detail

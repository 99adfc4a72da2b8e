#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "motion/network_data.hpp"

namespace wend::detail {

/// How far one goal is from every node of a network.
class Routes {
public:
    /// `road_is_open` has an entry for each road, or none if all are open. After the first call,
    /// others on the same network do not allocate.
    void compute(const NetworkData& network, std::uint32_t goal,
                 std::span<const std::uint8_t> road_is_open);

    /// HUGE_VAL if there is no route. Otherwise, away from the goal, exactly the least
    /// `length(way) + distance_from(head(way))` of the open ways that leave the node.
    [[nodiscard]] double distance_from(std::uint32_t node) const { return distances_[node]; }

private:
    std::vector<double> distances_;
    std::vector<std::pair<double, std::uint32_t>> frontier_;  ///< A heap of distances and nodes.
};

}  // namespace wend::detail

#pragma once

#include "motion/network_data.hpp"

namespace wend::detail {

/// Works out where roads meet, and cuts them into links there.
///
/// It starts with a site for each declared junction, and after those one for each end of each road.
/// Sites that turn out to be the same place are merged, and the lowest stands for them all.
class RoadCutter {
public:
    /// Reads the network's roads, their names and tree, and its declared junctions.
    RoadCutter(const NetworkData& network, double snap);

    Status join_declared(std::uint32_t junction);
    Status join_touching_ends();

    /// Nodes are numbered with the declared junctions first, and the rest in order of road ends.
    Result<std::vector<Link>> cut();

private:
    struct Cut {
        double s;
        std::uint32_t site;
    };

    [[nodiscard]] std::uint32_t end_site(std::uint32_t road, bool is_start) const;
    std::uint32_t leader(std::uint32_t site);
    void merge(std::uint32_t site, std::uint32_t other, std::uint32_t road);

    bool join_ends_near(std::uint32_t site, std::uint32_t road, Vec2 point);
    void join_at(std::uint32_t site, std::uint32_t road, const Nearest& place);
    void join_end(std::uint32_t road, bool is_start);
    void cut_road(std::uint32_t road, std::vector<Link>& links);

    const NetworkData& network_;
    double snap_;
    std::uint32_t declared_;
    std::vector<std::uint32_t> parents_;  ///< For each site, a lower one it is merged with.
    std::vector<std::vector<Cut>> cuts_;  ///< For each road, those between its ends.
    std::size_t cut_count_ = 0;
    Status clash_;  ///< The first attempt to merge two declared junctions.
};

/// Exactly the first or the last knot.
Vec2 end_point(const Track& track, bool is_start);

}  // namespace wend::detail

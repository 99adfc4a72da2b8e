#include <algorithm>

#include "motion/network_data.hpp"
#include "motion/routes.hpp"
#include "track/crossings.hpp"

namespace wend {

using namespace detail;

std::uint32_t NetworkData::link_at(std::size_t road, double s, bool backward) const {
    const Link* const ahead = std::partition_point(
        &links[first_links[road]], &links[first_links[road + 1] - 1],
        [&](const Link& link) { return backward ? link.to < s : link.to <= s; });
    return static_cast<std::uint32_t>(ahead - links.data());
}

std::optional<std::uint32_t> NetworkData::road_end_named(std::string_view name) const {
    const bool is_start = name.ends_with(start_suffix);
    if (!is_start && !name.ends_with(end_suffix)) return {};
    name.remove_suffix((is_start ? start_suffix : end_suffix).size());
    const Result<std::size_t> road = road_names.find(name);
    if (!road) return {};
    return is_start ? links[first_links[*road]].start : links[first_links[*road + 1] - 1].end;
}

Network::Network(std::shared_ptr<const NetworkData> data) noexcept : data_(std::move(data)) {}

std::span<const Road> Network::roads() const noexcept { return data_->roads; }

std::span<const Junction> Network::junctions() const noexcept { return data_->junctions; }

Result<std::size_t> Network::find_road(std::string_view name) const {
    return data_->road_names.find(name);
}

Result<std::size_t> Network::find_junction(std::string_view name) const {
    if (const auto node = data_->road_end_named(name)) return std::size_t{*node};
    return data_->junction_names.find(name);
}

Result<double> Network::distance(std::string_view from, std::string_view to) const {
    const Result<std::size_t> start = find_junction(from);
    WEND_TRY_WITHIN("from", start);
    const Result<std::size_t> goal = find_junction(to);
    WEND_TRY_WITHIN("to", goal);
    Routes routes;
    routes.compute(*data_, static_cast<std::uint32_t>(*goal), {});
    return routes.distance_from(static_cast<std::uint32_t>(*start));
}

Status Network::stretches_in(const Circle& circle, std::vector<RoadStretch>& out) const {
    WEND_TRY(check_circle(circle));
    out.clear();
    data_->tree.visit_within(circle, [&](std::size_t road) {
        visit_stretches(data_->roads[road].track, circle,
                        [&](Stretch stretch) { out.push_back({road, stretch.from, stretch.to}); });
    });
    std::ranges::sort(out, {}, [](const RoadStretch& s) { return std::pair(s.road, s.from); });
    return {};
}

}  // namespace wend

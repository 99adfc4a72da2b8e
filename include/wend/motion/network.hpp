#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include <wend/track/track.hpp>

namespace wend {

namespace detail {
struct NetworkData;
}

struct Road {
    std::string name{};
    Track track;
    bool two_way = false;  ///< A one-way road runs the way it was drawn.
};

/// A place where traffic may change roads, or where a road ends.
struct Junction {
    std::string name{};
    Vec2 at{};
    /// Each is joined at its point nearest to `at`, however far that is, or instead at those of its
    /// ends that are within the snap of that point. With no list, every road that passes within the
    /// snap is joined.
    std::vector<std::string> roads{};

    friend bool operator==(const Junction&, const Junction&) = default;
};

struct NetworkOptions {
    std::vector<Junction> junctions{};
    /// Also joins each road's end to any other end, and to the middle of any other road, that is
    /// within the snap. Roads that merely cross are never joined unless a junction says so.
    bool find_junctions = true;
    /// How near counts as touching. By default, 100 times the coarsest tolerance of any road.
    /// Junctions that are this near along a road become one, so a road no longer than this starts
    /// and ends at the same junction.
    std::optional<double> snap{};

    friend bool operator==(const NetworkOptions&, const NetworkOptions&) = default;
};

/// A Stretch of one of a network's roads.
struct RoadStretch {
    std::size_t road = 0;
    double from = 0;
    double to = 0;

    friend bool operator==(const RoadStretch&, const RoadStretch&) = default;
};

/// Roads joined at junctions. It never changes, copies share their data, and any number of threads
/// may read it.
class Network {
public:
    /// In the order they were given in.
    [[nodiscard]] std::span<const Road> roads() const noexcept;
    /// The declared ones, and then every other place where a road ends, named after the first end
    /// there: "ROAD.start" or "ROAD.end". The two ends of a closed road are one place. Each lists
    /// all the roads that meet at it, in the order of `roads()`.
    [[nodiscard]] std::span<const Junction> junctions() const noexcept;

    Result<std::size_t> find_road(std::string_view name) const;
    /// "ROAD.start" and "ROAD.end" always work, whatever else the junction is called.
    Result<std::size_t> find_junction(std::string_view name) const;

    /// The length of road on the shortest route between two junctions, or infinity if there is no
    /// route. Each call searches the whole network, and allocates.
    Result<double> distance(std::string_view from, std::string_view to) const;

    /// As Track::stretches_in, for every road in order.
    Status stretches_in(const Circle& circle, std::vector<RoadStretch>& out) const;

    /// Whether both came from the same call of `connect`.
    friend bool operator==(const Network&, const Network&) = default;

private:
    friend struct detail::NetworkData;
    explicit Network(std::shared_ptr<const detail::NetworkData> data) noexcept;

    std::shared_ptr<const detail::NetworkData> data_;
};

/// Fails on a road of no length, a name that is empty, repeated or unknown, a number that is not
/// finite, a junction that no road passes, or two declared junctions that would become one.
Result<Network> connect(std::vector<Road> roads, NetworkOptions options = {});

}  // namespace wend

#include <algorithm>
#include <memory>

#include "bench.hpp"
#include "support/reference.hpp"
#include "support/workload.hpp"

namespace wend::bench {
namespace {

struct Errors {
    double wend = 0;
    double walker = 0;
    double table = 0;
};

Errors measure_errors(const Workload& workload) {
    const Legs waypoints = Legs::waypoints(workload.paths);
    const Legs table = Legs::table(workload.paths);
    Errors worst;
    for (std::size_t p = 0; p < workload.paths.size(); ++p) {
        const test::Reference truth(workload.paths[p]);
        for (int i = 0; i < 2000; ++i) {
            const double s = truth.length() * i / 2000;
            const Vec2 at = truth.at(s).position;
            worst.wend = std::max(worst.wend, at.distance_to(workload.tracks[p].point_at(s)));
            worst.walker = std::max(worst.walker,
                                    at.distance_to(waypoints.point_at(p, static_cast<float>(s))));
            worst.table =
                std::max(worst.table, at.distance_to(table.point_at(p, static_cast<float>(s))));
        }
    }
    return worst;
}

void add_stepping(const Workload& workload, const Errors& errors) {
    const std::string job = "step " + workload.name;
    const auto add_crowd = [&](const std::string& name, const CrowdOptions& options) {
        const auto crowd = std::make_shared<Crowd>(workload.crowd(options));
        contend(job, name, crowd_size, errors.wend, [crowd] { crowd->step(frame); });
    };
    add_crowd("wend", {.angles = false});
    const auto walker = std::make_shared<WaypointWalker>(workload.paths, workload.starts);
    contend(job, "waypoint walker", crowd_size, errors.walker,
            [walker] { walker->step(static_cast<float>(frame)); });
    const auto table = std::make_shared<BakedTable>(workload.paths, workload.starts);
    contend(job, "baked table", crowd_size, errors.table,
            [table] { table->step(static_cast<float>(frame)); });

    if (workload.name != "smooth") return;
    add_crowd("wend with angles", {});
    for (const Simd simd : {Simd::avx2, Simd::sse, Simd::scalar}) {
        if (is_available(simd) && simd != best_simd()) {
            add_crowd("wend on " + std::string(name_of(simd)), {.angles = false, .simd = simd});
        }
    }
}

void add_queries(const Workload& workload, const Errors& errors) {
    constexpr std::size_t queries = 20'000;
    const auto each_start = [&workload](const auto& query) {
        return [&workload, query] {
            for (const Start& start : std::span(workload.starts).first(queries)) {
                const Track& track = workload.tracks[start.path];
                benchmark::DoNotOptimize(query(start, track, start.phase * track.length()));
            }
        };
    };
    const std::string job = "point at a distance " + workload.name;
    contend(
        job, "wend", queries, errors.wend,
        each_start([](const Start&, const Track& track, double s) { return track.point_at(s); }));
    contend(
        job, "wend whole pose", queries, errors.wend,
        each_start([](const Start&, const Track& track, double s) { return track.pose_at(s); }));
    const auto table = std::make_shared<Legs>(Legs::table(workload.paths));
    contend(job, "baked table", queries, errors.table,
            each_start([table](const Start& start, const Track&, double s) {
                return table->point_at(start.path, static_cast<float>(s));
            }));
}

void add_baking(const Workload& workload, const Errors& errors) {
    const std::string job = "bake a cubic " + workload.name;
    const std::size_t cubics = workload.paths.size() * workload.paths.front().segment_count();
    contend(job, "wend", cubics, errors.wend, [&workload] {
        for (const Path& path : workload.paths) benchmark::DoNotOptimize(bake(path));
    });
    contend(job, "baked table", cubics, errors.table,
            [&workload] { benchmark::DoNotOptimize(Legs::table(workload.paths)); });
}

}  // namespace

Workload::Workload(bool awkward) : name(awkward ? "awkward" : "smooth") {
    test::Random random(64);
    while (paths.size() < 64) {
        paths.push_back(awkward ? test::awkward_path(random) : test::smooth_path(random));
        tracks.push_back(*bake(paths.back()));
    }
    while (starts.size() < crowd_size) {
        starts.push_back(
            {random.below(paths.size()), random.between(0, 1), random.between(50, 300)});
    }
}

Crowd Workload::crowd(const CrowdOptions& options, FollowerOptions extras) const {
    Crowd crowd(options);
    extras.wrap = Wrap::loop;
    for (const Start& start : starts) {
        extras.speed = start.speed;
        extras.s = start.phase * tracks[start.path].length();
        if (const auto added = crowd.add(tracks[start.path], extras); !added) {
            throw std::runtime_error(added.error().message());
        }
    }
    return crowd;
}

void add_following_jobs(const Workload& workload) {
    const Errors errors = measure_errors(workload);
    add_stepping(workload, errors);
    add_queries(workload, errors);
    add_baking(workload, errors);
}

}  // namespace wend::bench

// Runs one small game and hashes every number that it gives. Each platform, compiler and SIMD width
// must arrive at the hash in expected_hash.txt. A change to the library's arithmetic changes it:
// check that scripts/test and scripts/test-platforms agree on the new one, and write that down.

#include <bit>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <wend/wend.hpp>

#include "support/levels.hpp"

namespace wend::test {
namespace {

/// FNV-1a, over the bits of doubles.
class Hash {
public:
    void add(double value) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        for (unsigned shift = 0; shift < 64; shift += 8) {
            state_ = (state_ ^ ((bits >> shift) & 0xFFU)) * 0x100000001B3U;
        }
    }

    void add(std::initializer_list<double> values) {
        for (const double value : values) add(value);
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0xCBF29CE484222325U;
};

template <class Outcome>
Outcome checked(Outcome outcome) {
    if (outcome) return outcome;
    std::puts(outcome.error().message().c_str());
    std::exit(1);
}

constexpr std::string_view level = R"({ "wend": 1,
  "paths": [
    { "name": "arcs", "d": "M0.1 0a50 80 30 1 1 100 0q90 -70 120 40t99 1z", "markers": [ { "name": "m", "s": 60 } ] },
    { "name": "cusp", "d": "M0 0C100 100 0 100 100 0V-50" } ],
  "followers": [
    { "path": "arcs", "speed": 333.3, "wrap": "loop", "by": "t" },
    { "path": "cusp", "speed": -70, "s": 200 } ] })";

void hash_track(Hash& hash, const Track& track, Random& random) {
    for (const Sample& sample : *checked(sample_count(track, 50))) {
        hash.add({sample.s, sample.position.x, sample.position.y, sample.tangent.x,
                  sample.tangent.y, sample.angle, sample.curvature, track.heading_at(sample.s),
                  track.location_at(sample.s).t});
        const Nearest nearest = *checked(track.nearest(random.point(0, world_size)));
        hash.add({nearest.s, nearest.gap, math::exp(random.between(-9, 9))});
    }
}

void hash_frame(Hash& hash, const Crowd& crowd) {
    const CrowdArrays arrays = crowd.arrays();
    std::vector<Snapshot> snapshots(crowd.size());
    checked(crowd.snapshot_all(snapshots));
    for (std::size_t row = 0; row < crowd.size(); ++row) {
        const Snapshot& now = snapshots[row];
        hash.add({arrays.x[row], arrays.y[row], arrays.direction_x[row], arrays.direction_y[row],
                  arrays.angle[row], now.position.x, now.position.y, now.velocity.x, now.velocity.y,
                  now.angle, now.s});
    }
    for (const Event& event : crowd.events()) {
        hash.add({event.time, static_cast<double>(event.follower.slot),
                  static_cast<double>(event.kind)});
    }
}

void hash_level(Hash& hash, Random& random, Simd simd) {
    Scene scene = random_level(random, 60);
    scene.paths.push_back(
        {.name = "spiral", .path = *checked(spiral({.end_radius = 90, .turns = 2.5}))});
    scene.paths.push_back(
        {.name = "quartic", .path = *checked(bezier({0, 0, 90, 70, 30, -80, 200, 9, 99, 99}))});
    World world = *checked(play(scene, {.simd = simd}));
    for (const Track& track : world.tracks()) hash.add(track.length());
    while (world.time() < 11) {
        checked(world.step(random.between(0, 0.2)));
        hash_frame(hash, world.crowd());
        for (const TowerShot& shot : world.shots()) hash.add({shot.hit.time, shot.hit.position.x});
    }
}

constexpr std::string_view orbit_level = R"({ "wend": 1,
  "paths": [ { "name": "rail", "d": "M100 -200C300 -90 0 90 400 200", "markers": [ { "s": 300 } ] } ],
  "anchors": [ { "path": "rail", "speed": 77, "wrap": "pingpong", "radius": 20, "onHit": "bounce" } ],
  "corridor": { "seed": 5, "direction": [9, 1], "onHit": "bounce" },
  "orbiters": [
    { "velocity": [410, 90], "radius": 7, "choose": "best", "reel": { "speed": -31 },
      "holds": [[0.1, 3.3], [3.5, 6], [7, 9.1]], "commands": [ { "time": 10, "do": "join", "path": "rail" } ] },
    { "velocity": [200, -70], "preset": "simple", "wallGrace": 0.2, "holds": [[0.3, 5], [6, 11]] } ] })";

void hash_orbits(Hash& hash, Random& random) {
    World world = *checked(play(checked(read_scene_file(orbit_level))->scene));
    while (world.time() < 20) {
        checked(world.step(random.between(0, 0.2)));
        for (const Orbiter& ship : world.orbiters()) {
            const OrbiterSnapshot now = ship.snapshot();
            hash.add({now.position.x, now.position.y, now.angle,
                      ship.release_time({900, 0}).value_or(0)});
            for (const OrbiterEvent& event : ship.events()) hash.add({event.time, event.normal.x});
        }
    }
}

constexpr std::string_view terrain_level = R"({ "wend": 1, "tolerance": 0.001,
  "paths": [
    { "name": "drawn", "d": "M0 0C9 1 14 8 22 7L31 2Q40 0 52 13" },
    { "name": "dotted", "through": { "points": [[0, 0], [11, 5], [19, 1], [40, 9]], "spline": "natural" } } ],
  "terrains": [ { "name": "run", "endless": { "seed": 9, "presets": [ { "path": "drawn" }, { "path": "dotted" } ],
                                              "hills": [ { "length": 90, "descent": 0.2 } ] } } ],
  "riders": [ { "terrain": "run", "speed": 14, "radius": 0.4, "friction": 0.03, "drag": 0.002, "push": 3,
                "holds": [[2, 3.5]], "commands": [ { "time": 5, "do": "jump", "speed": 4 } ] } ] })";

void hash_terrain(Hash& hash, Random& random) {
    const Scene scene =
        checked(smooth_scene(checked(read_scene_file(terrain_level))->scene))->scene;
    World world = *checked(play(scene));
    GroundStream& stream = *world.terrains().front().stream;
    while (world.time() < 15) {
        checked(world.step(random.between(0, 0.3)));
        const RiderSnapshot now = world.riders().front().snapshot();
        hash.add({now.position.x, now.position.y, now.angle, now.spin, now.s});
        checked(stream.set_window(now.position.x, now.position.x + 50));
        for (const Chunk& chunk : stream.arrived()) {
            for (const Mesh& mesh :
                 {*checked(fill_mesh(chunk.ground)), *checked(edge_mesh(chunk.ground))}) {
                for (const std::uint32_t i : mesh.indices)
                    hash.add({mesh.positions[i].y, mesh.uvs[i].x});
            }
            for (const Polygon& part : *checked(convex_colliders(chunk.ground)))
                hash.add(part.front().x);
            for (const ScatterPoint& prop : *checked(scatter(chunk.ground, {.spacing = 9})))
                hash.add(prop.s);
        }
    }
}

std::uint64_t replay(Simd simd) {
    Random random(2026);
    Scene scene = checked(read_scene_file(level))->scene;
    scene.paths.push_back({.name = "smooth", .path = smooth_path(random)});
    scene.paths.push_back({.name = "awkward", .path = awkward_path(random)});
    scene = *checked(populate(scene, {.speed = 410.7, .count = 37, .wrap = Wrap::pingpong}));
    World world = *checked(play(scene, {.origin = {300, 200}, .simd = simd}));

    Hash hash;
    for (const char c : *checked(write_scene_file(scene))) hash.add(static_cast<unsigned char>(c));
    for (const Track& track : world.tracks()) hash_track(hash, track, random);
    for (int frame = 0; frame < 120; ++frame) {
        checked(world.step(random.between(0, 0.1)));
        hash_frame(hash, world.crowd());
    }
    hash_level(hash, random, simd);
    hash_orbits(hash, random);
    hash_terrain(hash, random);
    return hash.value();
}

}  // namespace
}  // namespace wend::test

int main() {
    using wend::Simd;
    bool all_agree = true;
    for (const Simd simd :
         {Simd::scalar, Simd::sse, Simd::avx2, Simd::avx512, Simd::neon, Simd::wasm}) {
        if (!wend::is_available(simd)) continue;
        const std::uint64_t hash = wend::test::replay(simd);
        std::printf("%016" PRIx64 " %s\n", hash, wend::name_of(simd));
        all_agree = all_agree && hash == WEND_EXPECTED_HASH;
    }
    return all_agree ? 0 : 1;
}

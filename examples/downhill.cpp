// A minute's sledding down an endless mountain. The game makes a mesh and a collider for each chunk
// that comes into view, drops those that leave, and dives whenever the ground ahead falls away.
//
//   downhill examples/downhill.wend.json
//   wend render examples/downhill.wend.json --view 130 -o downhill.svg

#include <iostream>
#include <map>
#include <wend/formats/formats.hpp>
#include <wend/wend.hpp>

/// What a game would hand to its renderer and its physics.
struct Scenery {
    wend::Vec2 origin;
    std::vector<float> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<wend::Chain> chains;
};

int fail(const wend::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

void announce(const wend::RiderEvent& event) {
    if (event.kind != wend::EventKind::land) return;
    std::cout << event.time << " s: " << (event.angle < 0.35 ? "clean" : "hard")
              << " landing, losing " << event.speed_lost << " m/s\n";
}

int main(int argc, char** argv) {
    const auto level = wend::load_scene(argc > 1 ? argv[1] : "examples/downhill.wend.json");
    if (!level) return fail(level.error());
    auto world = wend::play(level->scene);
    if (!world) return fail(world.error());
    if (world->riders().empty() || !world->terrains().front().stream) {
        return fail({wend::ErrorCode::missing, "", "the scene needs endless ground and a rider"});
    }
    wend::GroundStream& mountain = *world->terrains().front().stream;
    wend::Rider& sled = world->riders().front();

    std::map<std::uint64_t, Scenery> scenery;
    bool is_diving = false;
    while (world->time() < 60) {
        if (const auto stepped = world->step(1.0 / 60); !stepped) return fail(stepped.error());
        for (const wend::RiderEvent& event : sled.events()) announce(event);

        const wend::RiderSnapshot now = sled.snapshot();
        mountain.set_window(now.position.x - 60, now.position.x + 120);
        for (const std::uint64_t number : mountain.retired()) scenery.erase(number);
        for (const wend::Chunk& chunk : mountain.arrived()) {
            const wend::Mesh mesh = *wend::fill_mesh(chunk.ground);
            scenery[chunk.number] = {chunk.origin, mesh.floats(), mesh.indices,
                                     *wend::chain_colliders(chunk.ground)};
        }

        const auto ahead = mountain.top_at(now.position.x + 3);
        const bool should_dive =
            now.state == wend::RiderState::ride && ahead && ahead->slope < -0.3;
        if (should_dive == is_diving) continue;
        sled.send(should_dive ? wend::RiderCommand::dive() : wend::RiderCommand::end_dive());
        is_diving = should_dive;
    }
    std::cout << "went " << sled.position().x << " m, with " << scenery.size()
              << " chunks in memory\n";
}

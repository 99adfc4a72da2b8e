// Plays a tower-defence level to its end. Wend walks the waves and aims the towers; the game keeps
// the score.
//
//   tower_defence examples/tower_defence.wend.json

#include <algorithm>
#include <cstdio>
#include <map>
#include <wend/formats/formats.hpp>
#include <wend/wend.hpp>

int fail(const wend::Error& error) {
    std::fprintf(stderr, "%s\n", error.message().c_str());
    return 1;
}

int main(int argc, char** argv) {
    const auto level = wend::load_scene(argc > 1 ? argv[1] : "examples/tower_defence.wend.json");
    if (!level) return fail(level.error());
    auto world = wend::play(level->scene);
    if (!world) return fail(world.error());

    wend::Crowd& enemies = world->crowd();
    std::map<std::uint32_t, int> health;  // By slot.
    int killed = 0;
    int through = 0;
    while (enemies.size() + enemies.unspawned() > 0) {
        if (const auto stepped = world->step(1.0 / 60); !stepped) return fail(stepped.error());

        for (const wend::Event& event : world->events()) {
            if (event.kind == wend::EventKind::spawn) health[event.follower.slot] = 4;
            if (event.kind != wend::EventKind::state) continue;
            const auto state = static_cast<wend::State>(event.index);
            if (state != wend::State::attack && state != wend::State::dead) continue;

            ++(state == wend::State::dead ? killed : through);
            std::printf("%5.2f s  %s %s\n", event.time,
                        std::string(world->name_of(event.follower)).c_str(),
                        state == wend::State::dead ? "falls" : "reaches the keep");
            enemies.remove(event.follower);
        }
        for (const wend::TowerShot& shot : world->shots()) {
            if (--health[shot.target.slot] > 0) continue;
            enemies.send(shot.target,
                         wend::Command::kill().at(std::max(shot.hit.time, world->time())));
        }
    }
    std::printf("%d killed, %d got through\n", killed, through);
}

// A bot swings through 200 anchors of the endless course, on each of 20 seeds. It saves its run on
// the scene's own seed as button holds, which replay exactly:
//
//   orbit_bot examples/orbit_course.wend.json run.wend.json
//   wend render run.wend.json --seconds 9 -o run.svg

#include <iostream>
#include <wend/formats/formats.hpp>
#include <wend/wend.hpp>

constexpr std::uint32_t anchors_to_clear = 200;

/// A point that it can pass an anchor by: beside it, toward the middle of the corridor.
wend::Vec2 beside(const wend::Arena& arena, std::uint32_t anchor) {
    const wend::Corridor& corridor = *arena.layout().corridor;
    const wend::Vec2 center = arena.anchor(anchor)->center;
    const wend::Vec2 across = corridor.direction.normalized().perpendicular();
    const double side = (center - corridor.start).dot(across) > 0 ? -1 : 1;
    return center + across * (side * corridor.width / 6);
}

/// Returns its holds, one for each anchor that it swung round.
std::vector<wend::Hold> fly(wend::World& world) {
    using Command = wend::OrbiterCommand;
    wend::Orbiter& ship = world.orbiters().front();
    std::vector<wend::Hold> holds;
    double pressed = 0;
    ship.send(Command::press());

    while (holds.size() < anchors_to_clear && world.step(1.0 / 60)) {
        for (const wend::OrbiterEvent& event : ship.events()) {
            if (event.kind == wend::EventKind::hit || event.kind == wend::EventKind::miss)
                return holds;
            if (event.kind != wend::EventKind::hook) continue;

            // Let go when headed for the next anchor's side, and press again at once.
            const auto release = ship.release_time(beside(world.arena(), event.index + 1));
            if (!release) return holds;
            ship.send(Command::release().at(*release));
            ship.send(Command::press().at(*release));
            holds.push_back({pressed, *release});
            pressed = *release;
        }
    }
    return holds;
}

int fail(const wend::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

int main(int argc, char** argv) {
    const auto level = wend::load_scene(argc > 1 ? argv[1] : "examples/orbit_course.wend.json");
    if (!level) return fail(level.error());
    if (!level->scene.corridor || level->scene.orbiters.empty()) {
        return fail({wend::ErrorCode::missing, "", "the scene needs a corridor and an orbiter"});
    }

    int cleared = 0;
    for (std::uint32_t run = 0; run < 20; ++run) {
        wend::Scene scene = level->scene;
        scene.corridor->seed += run;
        scene.orbiters.front().holds.clear();
        auto world = wend::play(scene);
        if (!world) return fail(world.error());

        const auto& holds = scene.orbiters.front().holds = fly(*world);
        std::cout << "seed " << scene.corridor->seed << ": " << holds.size() << " anchors in "
                  << world->time() << " s\n";
        cleared += holds.size() == anchors_to_clear ? 1 : 0;
        if (run > 0 || argc < 3) continue;
        if (const auto saved = wend::save_scene(argv[2], scene); !saved) return fail(saved.error());
    }
    std::cout << cleared << " of 20 courses cleared\n";
    return cleared == 20 ? 0 : 1;
}

#include <wend/motion/event.hpp>
#include <wend/motion/snapshot.hpp>

namespace wend {

const char* name_of(EventKind kind) noexcept {
    switch (kind) {
        case EventKind::marker: return "marker";
        case EventKind::lap: return "lap";
        case EventKind::turn: return "turn";
        case EventKind::arrive: return "arrive";
        case EventKind::junction: return "junction";
        case EventKind::unreachable: return "unreachable";
        case EventKind::spawn: return "spawn";
        case EventKind::state: return "state";
    }
    return "";
}

const char* name_of(State state) noexcept {
    switch (state) {
        case State::idle: return "idle";
        case State::walk: return "walk";
        case State::arrived: return "arrived";
        case State::attack: return "attack";
        case State::dead: return "dead";
    }
    return "";
}

}  // namespace wend

#include <wend/motion/event.hpp>
#include <wend/motion/snapshot.hpp>

namespace wend {

std::string_view name_of(EventKind kind) noexcept {
    switch (kind) {
        case EventKind::marker: return "marker";
        case EventKind::lap: return "lap";
        case EventKind::turn: return "turn";
        case EventKind::arrive: return "arrive";
    }
    return "";
}

std::string_view name_of(State state) noexcept {
    switch (state) {
        case State::idle: return "idle";
        case State::walk: return "walk";
        case State::arrived: return "arrived";
    }
    return "";
}

}  // namespace wend

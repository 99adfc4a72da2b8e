#pragma once

#include "motion/orbit/pilot.hpp"

namespace wend::detail {

Status check_command(const OrbiterCommand& command, const ArenaData& arena);
Status check_options(const OrbiterOptions& options);

/// A pilot with its clock, its commands and its past. A step has two parts, so that a World can
/// call it off when something else fails.
class OrbiterCore {
public:
    static OrbiterCore& of(Orbiter& orbiter) { return *orbiter.core_; }
    static Result<Orbiter> launch(const Arena& arena, const OrbiterOptions& options);
    OrbiterCore(const Arena& where, const OrbiterOptions& options);

    Status send(const OrbiterCommand& command);

    Status advance(const Result<Clock>& later);

    /// If it fails, nothing has changed. Otherwise one of the next two must follow.
    Status rehearse(const Clock& later);
    void commit(const Clock& later);
    void call_off();

    Arena arena;
    Pilot pilot;
    Clock clock;
    double trail_seconds;
    std::vector<FlightLeg> legs;
    std::vector<OrbiterEvent> published;

private:
    FlightLog begin();
    Status keep_unless_overflowed(const FlightLog& log, double seconds);

    std::vector<OrbiterCommand> agenda_;  ///< In order of time.
    std::size_t obeyed_ = 0;
    std::vector<OrbiterEvent> pending_;

    /// What a step that is called off goes back to.
    struct Mark {
        Pilot pilot;
        std::size_t obeyed = 0;
        std::size_t events = 0;
        std::size_t legs = 0;
    } mark_;
};

}  // namespace wend::detail

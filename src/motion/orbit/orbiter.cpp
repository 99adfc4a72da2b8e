#include "motion/orbit/orbiter_core.hpp"
#include "motion/orbit/trail.hpp"

namespace wend {
namespace detail {
namespace {

Error too_much_flying(double seconds) {
    return {
        ErrorCode::limit, "",
        to_text(seconds) + " s of this flight would raise more than " +
            std::to_string(limits::max_events_per_step) +
            " events, or take as much work; take shorter steps, or look for a fast orbiter in a "
            "tight space"};
}

/// Drops the first `count` once they are half of the list, so that each costs constant time.
template <class T>
bool drop_when_half(std::vector<T>& list, std::size_t count) {
    if (2 * count < list.size()) return false;
    list.erase(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(count));
    return true;
}

}  // namespace

Result<Orbiter> OrbiterCore::launch(const Arena& arena, const OrbiterOptions& options) {
    WEND_TRY(check_options(options));
    return Orbiter(std::make_unique<OrbiterCore>(arena, options));
}

OrbiterCore::OrbiterCore(const Arena& where, const OrbiterOptions& options)
    : arena(where),
      pilot(ArenaData::of(where), options),
      clock(*Clock().at(options.time)),
      trail_seconds(options.trail_seconds),
      legs{pilot.leg()},
      mark_{pilot} {}

FlightLog OrbiterCore::begin() {
    mark_ = {pilot, obeyed_, pending_.size(), legs.size()};
    return {pending_, &legs};
}

void OrbiterCore::call_off() {
    pilot = mark_.pilot;
    obeyed_ = mark_.obeyed;
    pending_.resize(mark_.events);
    legs.resize(mark_.legs);
}

Status OrbiterCore::keep_unless_overflowed(const FlightLog& log, double seconds) {
    if (!log.overflowed()) return {};
    call_off();
    return too_much_flying(seconds);
}

Status OrbiterCore::send(const OrbiterCommand& command) {
    WEND_TRY(check_command(command, ArenaData::of(arena)));
    const double time = command.time.value_or(clock.now());
    WEND_TRY(clock.check_not_past(time));
    const auto first = agenda_.begin() + static_cast<std::ptrdiff_t>(obeyed_);
    const auto place = agenda_.insert(
        std::ranges::upper_bound(first, agenda_.end(), time, {},
                                 [](const OrbiterCommand& due) { return *due.time; }),
        command.at(time));
    if (time > clock.now()) return {};

    const Status outcome = rehearse(clock);
    if (!outcome) agenda_.erase(place);
    return outcome;
}

Status OrbiterCore::advance(const Result<Clock>& later) {
    WEND_TRY(later);
    WEND_TRY(rehearse(*later));
    commit(*later);
    return {};
}

Status OrbiterCore::rehearse(const Clock& later) {
    FlightLog log = begin();
    for (; obeyed_ < agenda_.size() && !log.overflowed(); ++obeyed_) {
        const OrbiterCommand& command = agenda_[obeyed_];
        if (*command.time > horizon(later.now())) break;
        pilot.run_until(*command.time, log);
        pilot.obey(command, *command.time, log);
    }
    pilot.run_until(later.now(), log);
    return keep_unless_overflowed(log, later.now() - clock.now());
}

void OrbiterCore::commit(const Clock& later) {
    if (drop_when_half(agenda_, obeyed_)) obeyed_ = 0;
    // The legs of this step stay, since its events may name the markers of their tracks.
    const auto kept = std::ranges::lower_bound(legs.begin() + 1, legs.end(),
                                               clock.now() - trail_seconds, {}, &FlightLeg::start);
    drop_when_half(legs, static_cast<std::size_t>(kept - legs.begin()) - 1);

    clock = later;
    published.assign(pending_.begin(), pending_.end());
    pending_.clear();
    for (OrbiterEvent& event : published) event.time = std::min(event.time, clock.now());
}

}  // namespace detail

using namespace detail;

Result<Orbiter> launch(const Arena& arena, const OrbiterOptions& options) {
    return OrbiterCore::launch(arena, options);
}

Result<Orbiter> launch(const Arena& arena, const Follower& follower, OrbiterOptions options) {
    const Snapshot now = follower.snapshot();
    options.at = now.position;
    options.velocity = now.velocity;
    options.time = follower.time();
    return launch(arena, options);
}

Orbiter::Orbiter(std::unique_ptr<OrbiterCore> core) noexcept : core_(std::move(core)) {}
Orbiter::Orbiter(const Orbiter& other) : core_(std::make_unique<OrbiterCore>(*other.core_)) {}
Orbiter::Orbiter(Orbiter&& other) noexcept = default;
Orbiter& Orbiter::operator=(const Orbiter& other) { return *this = Orbiter(other); }
Orbiter& Orbiter::operator=(Orbiter&& other) noexcept = default;
Orbiter::~Orbiter() = default;

Status Orbiter::send(const OrbiterCommand& command) { return core_->send(command); }

Status Orbiter::step(double seconds) { return core_->advance(core_->clock.after(seconds)); }

Status Orbiter::advance_to(double time) { return core_->advance(core_->clock.at(time)); }

double Orbiter::time() const noexcept { return core_->clock.now(); }

std::span<const OrbiterEvent> Orbiter::events() const noexcept { return core_->published; }

Vec2 Orbiter::position() const noexcept {
    const FlightLeg& leg = core_->pilot.leg();
    return leg.at(std::max(0.0, time() - leg.start)).position;
}

OrbiterSnapshot Orbiter::snapshot() const noexcept { return core_->pilot.snapshot(time()); }

const Arena& Orbiter::arena() const noexcept { return core_->arena; }

std::optional<HookForecast> Orbiter::predict_hook() const noexcept {
    return core_->pilot.predict_hook(time());
}

Status Orbiter::predict_flight(double seconds, FlightForecast& out) const {
    const Result<Clock> end = core_->clock.after(seconds);
    WEND_TRY(end);
    const auto kept = static_cast<std::ptrdiff_t>(out.hits.size());
    FlightLog log{out.hits};
    Pilot ghost = core_->pilot;
    ghost.let_go(time(), log);
    ghost.run_until(end->now(), log);
    if (log.overflowed()) {
        out.hits.erase(out.hits.begin() + kept, out.hits.end());
        return too_much_flying(seconds);
    }
    out.hits.erase(out.hits.begin(), out.hits.begin() + kept);
    std::erase_if(out.hits, [](const OrbiterEvent& event) { return event.kind != EventKind::hit; });

    const OrbiterSnapshot last = ghost.snapshot(end->now());
    out.points.assign(1, position());
    for (const OrbiterEvent& hit : out.hits) {
        if (ArenaData::of(arena()).on_hit(hit.part, hit.index) == OnHit::bounce)
            out.points.push_back(hit.position);
    }
    out.points.push_back(last.position);
    return {};
}

std::optional<double> Orbiter::release_time(Vec2 target) const noexcept {
    return core_->pilot.release_time(time(), target);
}

Result<Path> Orbiter::trail(std::optional<double> seconds) const {
    WEND_TRY(check_not_negative(seconds.value_or(0), "seconds"));
    const double reach = std::min(seconds.value_or(never), core_->trail_seconds);
    return trace_legs(core_->legs, time() - reach, time(), arena().layout().tolerance);
}

}  // namespace wend

#pragma once

#include <cstddef>
#include <span>
#include <vector>
#include <wend/base/result.hpp>
#include <wend/motion/event.hpp>

namespace wend::detail {

/// Collects the events of a step. Those of the step before stay readable until it is published, so
/// a step that is given up leaves no trace.
class EventLog {
public:
    void begin(std::size_t followers);
    void add(const Event& event) { pending_.push_back(event); }

    /// Whether the step has raised more than it may, and must be given up.
    [[nodiscard]] bool overflowed() const { return pending_.size() > limit_; }
    [[nodiscard]] Error overflow_error(double seconds) const;

    /// Puts the step's events in their stated order. `time` is when the step ends.
    void publish(double time);
    [[nodiscard]] std::span<const Event> published() const { return published_; }

private:
    struct Key {
        double time;
        std::uint32_t slot;
        std::uint32_t position;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    std::vector<Event> pending_;
    std::vector<Key> order_;
    std::vector<Event> published_;
    std::size_t limit_ = 0;
};

}  // namespace wend::detail

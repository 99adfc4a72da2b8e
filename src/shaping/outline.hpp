#pragma once

#include <functional>
#include <vector>

#include "shaping/raw_offset.hpp"
#include "track/segment_tree.hpp"

namespace wend::detail {

struct Vertex {
    double u;
    double s;        ///< Along the centre line, roughly, and counting on through the laps.
    double heading;  ///< Of the centre line, unwrapped.
    Vec2 centre;
    Vec2 point;
};

/// Some laps of a RawOffset as short chords, in which to search.
class Outline {
public:
    Outline(const RawOffset& raw, std::size_t laps);

    [[nodiscard]] std::size_t chord_count() const { return vertices_.size() - 1; }
    [[nodiscard]] const Vertex& operator[](std::size_t index) const { return vertices_[index]; }

    /// Calls `visit(on the other, on this one)` for each chord that crosses this one and begins
    /// before the place `before`.
    void visit_crossings(std::size_t chord, double before,
                         const std::function<void(const Vertex&, const Vertex&)>& visit) const;

    /// How much of the offset between two places is clearly nearer than the distance to the centre
    /// line between them. From 0 to 1, judged by samples.
    [[nodiscard]] double covered_share(const Vertex& from, const Vertex& to) const;

    /// Whether a point of the stretch, farther than `margin` from its start, is the full distance
    /// from the whole centre line. Judged by one sample for each chord.
    [[nodiscard]] bool has_room(Stretch stretch, double margin) const;

private:
    void flatten(std::size_t index, double from, double to, int depth);
    [[nodiscard]] Vertex at_distance(double s) const;
    [[nodiscard]] SegmentTree tree_of(Vec2 Vertex::* line) const;

    const RawOffset& raw_;
    double flatness_;
    std::vector<Vertex> vertices_;
    SegmentTree offset_tree_;
    SegmentTree centre_tree_;
};

}  // namespace wend::detail

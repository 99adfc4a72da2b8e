#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "motion/course.hpp"

namespace wend::detail {

/// A course as a crowd keeps it.
struct CachedCourse {
    Course course;
    std::vector<Piece> pieces;  ///< The track's, anchored to the crowd's origin.
    std::size_t users = 0;
};

/// Lets a crowd's followers share courses. Entries stay at their address.
class CourseCache {
public:
    explicit CourseCache(Vec2 origin) : origin_(origin) {}

    CachedCourse& find_or_add(const Track& track, const FollowerOptions& options);

    /// Drops unused entries, but only once the cache has doubled: a road that is empty between two
    /// waves keeps its entry, and tracks that were used once do not pile up.
    void sweep();

private:
    struct Key {
        const TrackData* track;
        Wrap wrap;
        Measure by;

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Hash {
        std::size_t operator()(const Key& key) const { return std::hash<const void*>{}(key.track); }
    };

    Vec2 origin_;
    std::unordered_map<Key, CachedCourse, Hash> entries_;
    std::size_t sweep_at_ = 64;
};

}  // namespace wend::detail

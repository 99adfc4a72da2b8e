#include "motion/course_cache.hpp"

namespace wend::detail {

CachedCourse& CourseCache::find_or_add(const Track& track, const FollowerOptions& options) {
    const TrackData& data = TrackData::of(track);
    const Key key{&data, options.wrap, options.by};
    if (const auto found = entries_.find(key); found != entries_.end()) return found->second;

    std::vector<Piece> pieces = data.pieces;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Vec2 anchor = data.sources[i].origin - origin_;
        pieces[i].anchor_x = static_cast<float>(anchor.x);
        pieces[i].anchor_y = static_cast<float>(anchor.y);
    }
    return entries_.emplace(key, CachedCourse{Course(track, options), std::move(pieces)})
        .first->second;
}

void CourseCache::sweep() {
    if (entries_.size() < sweep_at_) return;
    std::erase_if(entries_, [](const auto& entry) { return entry.second.users == 0; });
    sweep_at_ = 2 * entries_.size() + 64;
}

}  // namespace wend::detail

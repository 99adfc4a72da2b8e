#include "terrain/preset.hpp"

namespace wend::detail {

Result<PresetMaker> PresetMaker::make(const Preset& /*preset*/, const StreamOptions& /*options*/) {
    return Error(ErrorCode::unsupported, "", "presets wait for bridge and mend_joins");
}
Result<PieceShape> PresetMaker::draw(const SeamEnd&, const SeamEnd&) const { return whole(); }
std::vector<Prop> PresetMaker::props_on(const Path&) const { return {}; }
SeamEnd seam_between(const PresetMaker&, const PresetMaker&) { return {}; }

}  // namespace wend::detail

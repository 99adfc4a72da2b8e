#include "base/names.hpp"

namespace wend::detail {

std::string UniqueNames::claim(const std::string& wanted) {
    const auto [entry, is_free] = uses_.try_emplace(wanted, 1);
    if (is_free) return wanted;
    for (;;) {
        std::string name = wanted + "." + std::to_string(++entry->second);
        if (uses_.try_emplace(name, 1).second) return name;
    }
}

Status NameIndex::add(std::string_view name) {
    if (name.empty()) return Error(ErrorCode::missing, "name", "a " + kind_ + " needs a name");
    const auto [first, is_new] = positions_.try_emplace(name, names_.size());
    if (!is_new) {
        return Error(
            ErrorCode::duplicate_name, "name",
            in_quotes(name) + " is already the name of " + element(kind_ + "s", first->second));
    }
    names_.push_back(name);
    return {};
}

Result<std::size_t> NameIndex::find(std::string_view name) const {
    if (const auto found = positions_.find(name); found != positions_.end()) return found->second;
    return Error(ErrorCode::unknown_name, "",
                 "no " + kind_ + " is named " + in_quotes(name) +
                     (names_.empty() ? "; there are none" : "; choose " + alternatives(names_)));
}

}  // namespace wend::detail

#include <utility>
#include <wend/base/error.hpp>

namespace wend {

std::string Diagnostic::message() const {
    std::string text;
    if (!file.empty()) text += file + ": ";
    if (!place.empty()) text += place + ": ";
    return text + cause;
}

Error::Error(ErrorCode why, std::string where, std::string what)
    : Diagnostic{.place = std::move(where), .cause = std::move(what)}, code(why) {}

Error Error::within(const std::string& parent) const {
    Error outer = *this;
    outer.place = place.empty() ? parent : parent + "." + place;
    return outer;
}

Error Error::in_file(std::string name) const {
    Error located = *this;
    located.file = std::move(name);
    return located;
}

}  // namespace wend

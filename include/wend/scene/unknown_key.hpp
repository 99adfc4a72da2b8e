#pragma once

#include <string>

namespace wend {

/// A key of a scene file that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    std::string owner{};  ///< Where it stands inside its element, such as "knots[2]". Often empty.
    std::string key{};
    std::string json{};

    friend bool operator==(const UnknownKey&, const UnknownKey&) = default;
};

}  // namespace wend

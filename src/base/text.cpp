#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace wend::detail {

std::string to_text(double value) {
    // Left to itself, to_chars would write 100000 as 1e+05.
    const bool ordinary = std::abs(value) >= 1e-5 && std::abs(value) < 1e10;
    std::array<char, 40> text{};
    char* const first = text.data();
    char* const last = first + text.size();
    return {first, ordinary ? std::to_chars(first, last, value, std::chars_format::fixed).ptr
                            : std::to_chars(first, last, value).ptr};
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool starts_a_character = (byte & 0xC0U) != 0x80U;
        if (quoted.size() > longest && starts_a_character) return quoted + "...\"";
        if (byte < 0x20 || byte == 0x7F) {
            quoted += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

std::string element(std::string_view list, std::size_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

std::string alternatives(std::span<const std::string_view> names) {
    const std::size_t shown = std::min<std::size_t>(names.size(), 12);
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) {
        if (i > 0) text += i + 1 == names.size() ? " or " : ", ";
        text += in_quotes(names[i]);
    }
    if (shown < names.size()) {
        text += " or one of " + std::to_string(names.size() - shown) + " more";
    }
    return text;
}

}  // namespace wend::detail

#include <wend/base/version.hpp>

namespace wend {

std::string_view version() noexcept { return WEND_VERSION; }

}  // namespace wend

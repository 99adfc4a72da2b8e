#pragma once

#include <cassert>
#include <optional>
#include <utility>
#include <variant>
#include <wend/base/error.hpp>

namespace wend {

/// A value, or the error that prevented it. Test it before you use either.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : content_(std::move(value)) {}
    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const noexcept { return content_.index() == 0; }

    T& operator*() & noexcept { return *operator->(); }
    const T& operator*() const& noexcept { return *operator->(); }
    /// By value, so that `for (auto& item : *make_list())` does not dangle.
    T operator*() && noexcept { return std::move(*operator->()); }

    T* operator->() noexcept { return checked(std::get_if<0>(&content_)); }
    const T* operator->() const noexcept { return checked(std::get_if<0>(&content_)); }

    [[nodiscard]] const Error& error() const noexcept {
        return *checked(std::get_if<1>(&content_));
    }

private:
    template <class U>
    static U* checked(U* held) noexcept {
        assert(held != nullptr && "test a Result before using it");
        return held;
    }

    std::variant<T, Error> content_;
};

/// Success, or an error. A call that fails changes nothing, so its caller may choose not to look.
class Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const noexcept { return !error_; }

    [[nodiscard]] const Error& error() const noexcept {
        assert(error_ && "this Status is a success");
        return *error_;
    }

private:
    std::optional<Error> error_;
};

}  // namespace wend

#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace wend::detail {

/// Starts each array on a cache line, so that no vector load or store straddles two.
template <class T>
struct LineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    LineAllocator() = default;
    template <class U>
    LineAllocator(const LineAllocator<U>& /*other*/) {}

    T* allocate(std::size_t count) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
        return static_cast<T*>(operator new(count * sizeof(T), alignment));
    }
    void deallocate(T* memory, std::size_t /*count*/) {
        operator delete(static_cast<void*>(memory), alignment);
    }

    friend bool operator==(LineAllocator, LineAllocator) = default;
};

template <class T>
using AlignedVector = std::vector<T, LineAllocator<T>>;

}  // namespace wend::detail

#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>

namespace wuzi::engine {

/// A large table of zeroes that is quick to make, since the system clears each page only when it is first
/// used.
template <typename Element>
class ZeroedArray {
public:
    /// Holds at least one element, and fewer than asked if memory is short.
    explicit ZeroedArray(std::size_t count)
    {
        for (count = std::max<std::size_t>(count, 1); count > 0; count /= 2) {
            m_memory.reset(std::calloc(count + 1, sizeof(Element)));
            if (void* start = m_memory.get()) {
                std::size_t space = (count + 1) * sizeof(Element);
                std::align(alignof(Element), count * sizeof(Element), start, space);
                m_elements = {static_cast<Element*>(start), count};
                return;
            }
        }
        throw std::bad_alloc();
    }

    /// The element that a hash key falls on.
    Element& slotFor(std::uint64_t key) const { return m_elements[(key >> 32) * m_elements.size() >> 32]; }
    void clear() { std::ranges::fill(m_elements, Element{}); }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> m_memory;
    std::span<Element> m_elements;
};

} // namespace wuzi::engine

#include "core/engine/network/line_patterns.h"

namespace wuzi::engine {
namespace {

/// From the centre outwards.
using Half = std::array<Content, LinePatterns::reach>;

std::vector<Half> listHalves()
{
    std::vector<Half> halves;
    for (int code = 0; code < 1 << 2 * LinePatterns::reach; ++code) {
        Half half{};
        bool isPossible = true;
        for (int step = 0; step < LinePatterns::reach; ++step) {
            half[step] = static_cast<Content>(code >> 2 * step & Wall);
            isPossible = isPossible && (step == 0 || half[step - 1] != Wall || half[step] == Wall);
        }
        if (isPossible)
            halves.push_back(half);
    }
    return halves;
}

Half withColoursExchanged(Half half)
{
    for (Content& content : half)
        content = std::array{Vacant, WhiteStone, BlackStone, Wall}[content];
    return half;
}

Window windowOf(const Half& before, const Half& after)
{
    Window window = 0;
    for (int step = 0; step < LinePatterns::reach; ++step)
        window |= Window{before[step]} << windowShift(-1 - step) | Window{after[step]}
                                                                       << windowShift(1 + step);
    return window;
}

} // namespace

const LinePatterns& LinePatterns::get()
{
    static const LinePatterns built;
    return built;
}

LinePatterns::LinePatterns()
{
    const std::vector<Half> halves = listHalves();
    std::uint16_t next = 0;
    for (std::uint8_t first = 0; first < halfCount; ++first) {
        for (std::uint8_t second = 0; second <= first; ++second) {
            m_indices[keyOf(windowOf(halves[first], halves[second]))] = next;
            m_indices[keyOf(windowOf(halves[second], halves[first]))] = next;
            m_lines[next++].halves = {first, second};
        }
    }
    for (Line& line : m_lines) {
        line.reversed = indexOf(windowOf(withColoursExchanged(halves[line.halves[0]]),
                                         withColoursExchanged(halves[line.halves[1]])));
    }
}

} // namespace wuzi::engine

#pragma once

#include <cstddef>

namespace wuzi::training {

/// Minus the log likelihood of one kind of label, summed over the samples that have it; less is better.
struct Loss {
    double sum = 0;
    std::size_t count = 0;

    void add(double loss) { *this += {loss, 1}; }
    Loss& operator+=(const Loss& more) { return *this = {sum + more.sum, count + more.count}; }
    double mean() const { return sum / static_cast<double>(count); }
};

struct Losses {
    Loss value;
    Loss move;
    Loss swing;
    Loss draw;

    Losses& operator+=(const Losses& more)
    {
        value += more.value;
        move += more.move;
        swing += more.swing;
        draw += more.draw;
        return *this;
    }
};

// How much each loss counts beside that on values.
inline constexpr float moveWeight = 0.4F;
inline constexpr float swingWeight = 0.02F;
inline constexpr float drawWeight = 0.1F;

} // namespace wuzi::training

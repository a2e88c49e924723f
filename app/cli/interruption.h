#pragma once

namespace wuzi {

/// While one lives, Ctrl+C only asks the program to stop. It takes effect when this is destroyed.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool isAsked();
};

} // namespace wuzi

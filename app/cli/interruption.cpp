#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace wuzi {
namespace {

/// A signal handler can reach nothing but a static.
std::atomic<bool>& interruptFlag()
{
    static constinit std::atomic<bool> isRaised = false;
    return isRaised;
}

} // namespace

Interruption::Interruption()
{
    std::signal(SIGINT, [](int /*signal*/) { interruptFlag() = true; });
}

Interruption::~Interruption()
{
    std::signal(SIGINT, SIG_DFL);
    // So that a shell sees the cause, and stops a loop around the command too.
    if (isAsked())
        std::raise(SIGINT);
}

bool Interruption::isAsked()
{
    return interruptFlag();
}

} // namespace wuzi

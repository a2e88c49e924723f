#include "app/cli/interruption.h"

#include "core/client/engine_process.h"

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
    if (!isAsked())
        return;
    // The signal would kill outside engines, which may have files to save. A second Ctrl+C does not wait.
    EngineProcess::endAll();
    // Raised again, so that a shell sees the cause, and stops a loop around the command too.
    std::raise(SIGINT);
}

bool Interruption::isAsked()
{
    return interruptFlag();
}

} // namespace wuzi

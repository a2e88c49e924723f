#include <cstdlib>

/// Preloaded into any Qt program, this ends it as it hands its first frame to the X server, so that its
/// running time is its start-up time.
extern "C" void xcb_shm_put_image() // NOLINT(readability-identifier-naming): the name is libxcb's.
{
    std::_Exit(EXIT_SUCCESS);
}

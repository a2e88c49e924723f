#include "core/support/console.h"

#include <array>
#include <cerrno>
#include <unistd.h>

namespace wuzi {

void prepareConsole() {}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

QByteArray readStandardInput()
{
    std::array<char, 16384> bytes{};
    ssize_t count = 0;
    do {
        count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    } while (count < 0 && errno == EINTR);
    return {bytes.data(), std::max<qsizetype>(count, 0)};
}

} // namespace wuzi

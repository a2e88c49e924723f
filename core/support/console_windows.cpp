#include "core/support/console.h"

#include <QString>
#include <qt_windows.h>

#include <array>
#include <fcntl.h>
#include <io.h>

namespace wuzi {
namespace {

/// The console is the shell's, which expects to find it as it was.
struct Utf8CodePage {
    Utf8CodePage() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8CodePage()
    {
        std::fflush(nullptr);
        SetConsoleOutputCP(before);
    }
    Q_DISABLE_COPY_MOVE(Utf8CodePage)

    UINT before = GetConsoleOutputCP();
};

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

} // namespace

void prepareConsole()
{
    // A program with a window has no streams, unless they were redirected.
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
            AttachConsole(ATTACH_PARENT_PROCESS);
            std::freopen(GetConsoleOutputCP() == 0 ? "NUL" : "CONOUT$", "w", stream);
        }
        _setmode(_fileno(stream), _O_BINARY);
        // Unbuffered, a character would reach the console byte by byte, and come out as several.
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
    }
    static const Utf8CodePage codePage;
}

bool isTerminal(std::FILE* stream)
{
    return isConsole(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
}

QByteArray readStandardInput()
{
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    if (isConsole(input)) {
        // Read as bytes, what is typed would come in the console's code page.
        std::array<wchar_t, 4096> typed{};
        ReadConsoleW(input, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr);
        constexpr wchar_t controlZ = 0x1a;
        return typed.front() == controlZ ? QByteArray()
                                         : QString::fromWCharArray(typed.data(), count).toUtf8();
    }
    std::array<char, 16384> bytes{};
    ReadFile(input, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
    return {bytes.data(), static_cast<qsizetype>(count)};
}

} // namespace wuzi

#pragma once

#include <QSettings>

#include <chrono>

namespace wuzi {

/// What analysis may use, whichever engine does it.
struct AnalysisSettings {
    /// One of them, as it is stored.
    struct Number {
        const char* key;
        int least;
        int most;
        int usual;

        int in(const QSettings& settings) const
        {
            return std::clamp(settings.value(key, usual).toInt(), least, most);
        }
    };

    static constexpr Number lines{"study/lines", 1, 20, 3};
    static constexpr Number fifthMoves{"study/fifthMoves", 1, 20, 10};
    static constexpr Number tableMebibytes{"study/tableMebibytes", 16, 65536, 128};
    static constexpr Number secondsEach{"study/secondsEach", 1, 3600, 5};
    /// At first, one core is left to the window.
    static Number threads();

    static AnalysisSettings of(const QSettings& settings);

    /// What the engine at `index` gets, of `count` that run at once. Each has a thread at least.
    AnalysisSettings share(int index, int count) const;

    int threadCount = 1;
    std::size_t tableBytes = static_cast<std::size_t>(tableMebibytes.usual) << 20;

    bool operator==(const AnalysisSettings&) const = default;
};

} // namespace wuzi

#pragma once

#include <QCoreApplication>

namespace wuzi {

/// The levels of the computer, as a person meets them.
class LevelChoice {
    Q_DECLARE_TR_FUNCTIONS(wuzi::LevelChoice)

public:
    /// A sentence on how that level plays.
    static QString style(int level);
};

} // namespace wuzi

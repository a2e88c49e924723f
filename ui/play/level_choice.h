#pragma once

#include "core/people/people.h"

#include <QCoreApplication>

namespace wuzi {

/// The levels of the computer, as a person meets them.
class LevelChoice {
    Q_DECLARE_TR_FUNCTIONS(wuzi::LevelChoice)

public:
    /// The one that the current person played last.
    static int last(const QSettings& settings, const People& people);
    static void remember(QSettings& settings, const People& people, int level);
    /// A sentence on how it plays.
    static QString style(int level);
};

} // namespace wuzi

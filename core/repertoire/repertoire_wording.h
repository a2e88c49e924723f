#pragma once

#include "core/repertoire/drill.h"
#include "core/repertoire/repertoire_check.h"

#include <QCoreApplication>

namespace wuzi {

/// What the trainer asks, and what a check of a repertoire says.
class RepertoireWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RepertoireWording)

public:
    /// Why there is nothing to train or to check; empty if there is.
    static QString obstacle(const Repertoire& repertoire);
    /// "Due today: 3 · New: 40".
    static QString count(const DueCount& count);
    /// At a turn of mine.
    static QString task(const Drill& drill);
    static QString answers(const std::vector<OpeningAct>& acts);

    static QString gap(const Repertoire& repertoire, const Gap& gap);
    static QString refutation(const Repertoire& repertoire, const Refutation& refutation);
    static QString departure(const QString& game, const Departure& departure);

private:
    static QString lineTo(const Repertoire& repertoire, const Repertoire::Source& source);
};

} // namespace wuzi

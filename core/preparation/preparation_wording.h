#pragma once

#include "core/preparation/preparation.h"
#include "core/preparation/step_counts.h"

#include <QCoreApplication>

namespace wuzi {

/// How the table of an opening is put into words, in the window and by wuzi-cli.
class PreparationWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::PreparationWording)

public:
    /// "49%", or "Loses".
    static QString worth(const PreparedRow& row);
    /// "Take Black".
    static QString choice(OpeningAdvice::Choice choice);
    /// What to declare, and what the chooser should do. Empty if there is nothing to say.
    static QString advice(const OpeningAdvice& advice);
    /// The whole row, as a screen reader or a terminal gives it.
    static QString row(const PreparedRow& row);
    /// Empty if no game holds a number or a choice.
    static QString counts(const StepCounts& counts);

private:
    static QString fifths(const OpeningAdvice& advice);
};

} // namespace wuzi

#pragma once

#include "core/game/game_setup.h"
#include "ui/kit/buttons.h"

#include <QLabel>

namespace wuzi {

/// The usual rules and clocks of a new game, a click each.
class TermsPicker : public QWidget {
    Q_OBJECT

public:
    /// It edits `setup`, which must outlive it.
    TermsPicker(GameSetup& setup, bool offersRules, QWidget* parent);

    /// A clock that is set, or a tournament's, is offered in any case.
    void showSetup(bool offersClock);

signals:
    void changed();

private:
    Segments* addRow(const QString& name, const QStringList& texts, const std::function<void(int)>& choose);
    /// For a choice that has no button, and would be overlooked in a quiet line.
    QLabel* addBoldLine(const QString& objectName);

    GameSetup& m_setup;
    bool m_offersRules;
    Segments* m_kinds = nullptr;
    Segments* m_tournaments = nullptr;
    QLabel* m_ruleSummary = nullptr;
    QLabel* m_otherRules = nullptr;
    Segments* m_clocks = nullptr;
    QLabel* m_clockSummary = nullptr;
    QLabel* m_otherClock = nullptr;
};

} // namespace wuzi

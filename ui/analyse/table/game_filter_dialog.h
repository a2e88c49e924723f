#pragma once

#include "core/database/collections.h"
#include "core/database/game_search.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace wuzi {

/// What the database's games can be filtered by.
struct FilterChoices {
    QStringList players{};
    QStringList openingRules{};
    QList<Collection> collections{};
};

/// Chooses which games the table counts.
class GameFilterDialog : public QDialog {
    Q_OBJECT

public:
    GameFilterDialog(const FilterChoices& choices, const GameQuery& query, QWidget* parent);

    GameQuery query() const;
    /// The query in words; empty if it lets all games pass.
    static QString describe(const GameQuery& query, const FilterChoices& choices);

private:
    void showQuery(const GameQuery& query);

    QLineEdit* m_player;
    QComboBox* m_colour;
    QSpinBox* m_firstYear;
    QSpinBox* m_lastYear;
    QComboBox* m_openingRule;
    QComboBox* m_collection;
};

} // namespace wuzi

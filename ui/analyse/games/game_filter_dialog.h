#pragma once

#include "core/database/collections.h"
#include "core/database/game_query.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace wuzi {

/// What the database's games can be filtered by.
struct FilterChoices {
    QStringList players{};
    QStringList events{};
    QStringList openingRules{};
    QList<Collection> collections{};
};

/// Chooses which games count.
class GameFilterDialog : public QDialog {
    Q_OBJECT

public:
    GameFilterDialog(const FilterChoices& choices, const GameQuery& query, QWidget* parent);

    GameQuery query() const;
    /// The query in words; empty if it lets all games pass.
    static QString describe(const GameQuery& query, const FilterChoices& choices);

private:
    void showQuery(const GameQuery& query);
    void followFields();

    QLineEdit* m_player;
    QComboBox* m_colour;
    QLineEdit* m_opponent;
    QLineEdit* m_from;
    QLineEdit* m_until;
    QLineEdit* m_event;
    QComboBox* m_result;
    QSpinBox* m_rating;
    QComboBox* m_openingRule;
    QComboBox* m_collection;
    QPushButton* m_apply = nullptr;
};

} // namespace wuzi

#pragma once

#include "core/record/game_record.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace wuzi {

/// The fields for the names, the event and the like.
class GameDetailsForm : public QWidget {
    Q_OBJECT

public:
    /// The rule and the result of a refereed game, such as one of my games, cannot be changed.
    GameDetailsForm(const GameRecord& record, bool isRefereed, QWidget* parent);

    void takeFocus();
    /// Writes only what the user changed.
    void applyTo(GameRecord& record) const;
    bool changes(const GameRecord& record) const;

signals:
    void ruleOrResultChanged();

private:
    struct Field {
        QByteArray property;
        QLineEdit* editor;
        QString textBefore;
    };

    QList<Field> m_fields;
    QComboBox* m_result;
    QComboBox* m_rule;
    int m_resultBefore;
};

} // namespace wuzi

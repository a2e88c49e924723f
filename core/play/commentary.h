#pragma once

#include "core/play/table.h"

namespace wuzi {

/// Puts what happens in the game into sentences, for the message bar, the terminal and screen readers.
class Commentary : public QObject {
    Q_OBJECT

public:
    Commentary(const GameModel& model, const Table& table, QObject* parent = nullptr);
    /// For a record that nobody plays.
    explicit Commentary(const GameModel& model, QObject* parent = nullptr);

    /// The last move or, before the first, the rule and the board.
    QString lastEvent() const;
    /// Whose turn it is and, in an opening, what is to be done.
    QString prompt() const;
    /// The last event, and the result or whose turn it is.
    QString situation() const;

signals:
    /// Replaces the remark before it.
    void remark(const QString& text);
    /// Something that the user asked for was not done.
    void objection(const QString& text);

private:
    const GameModel& m_model;
    const Table* m_table = nullptr;
    bool m_wasLinkUp = false;
};

} // namespace wuzi

#pragma once

#include "core/puzzles/puzzle_check.h"
#include "core/puzzles/puzzle_form.h"
#include "core/support/task.h"

#include <QAbstractListModel>

namespace wuzi {

/// The puzzles of a set as rows, and a last row for a new one. It has the solver check one after another.
class PuzzleListModel : public QAbstractListModel {
    Q_OBJECT

public:
    void setGames(const Games& games);
    const Games& games() const { return m_games; }

    int rowCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_games.size()) + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;

    /// Empty until it is known.
    std::optional<PuzzleCheck> checkOf(const Puzzle& puzzle) const;
    /// This one goes before the set's own.
    void checkFirst(const Puzzle& puzzle);

signals:
    void checked();

private:
    static QString keyOf(const Puzzle& puzzle);
    void check(const Puzzle& puzzle);
    void checkNext();

    Games m_games;
    QHash<QString, PuzzleCheck> m_checks;
    /// The rows before it are checked.
    qsizetype m_nextRow = 0;
    QString m_keyInHand;
    Task<PuzzleCheck> m_checking;
};

} // namespace wuzi

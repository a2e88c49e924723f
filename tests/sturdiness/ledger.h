#pragma once

#include "core/record/game_record.h"
#include "core/record/move_text.h"

#include <QMap>

namespace wuzi::test {

/// A plain model of one record: every line in it, with what the user has said about its last move.
struct Work {
    struct Note {
        QString comment{};
        bool hasTriangle = false;

        bool operator==(const Note&) const = default;
    };

    /// Moves with a space after each, so that a line's branches are those that begin with it.
    static QString lineOf(const std::vector<Move>& moves)
    {
        QString line;
        for (const Move move : moves)
            line += toQString(move) + u' ';
        return line;
    }

    /// Only a game has a line that was played, and a result.
    static Work of(const GameRecord& record, bool isGame)
    {
        Work work;
        const GameTree& tree = record.tree;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
            if (node == NodeId::Root || tree.move(node))
                work.notes[lineOf(record.movesTo(node))] = {tree.value(node, "C"),
                                                            !tree.values(node, "TR").isEmpty()};
        }
        if (isGame) {
            work.played = lineOf(record.mainLine());
            work.result = record.result().result();
        }
        return work;
    }

    void deleteBranch(const QString& line)
    {
        for (const QString& each : notes.keys()) {
            if (each.startsWith(line))
                notes.remove(each);
        }
    }

    QString toString() const
    {
        QString text = QString("played %1result %2:").arg(played).arg(static_cast<int>(result));
        for (const auto& [line, note] : notes.asKeyValueRange())
            text += " (" + line + note.comment + (note.hasTriangle ? "^)" : ")");
        return text;
    }

    QMap<QString, Note> notes{{QString(), {}}};
    QString played{};
    GameResult result = GameResult::None;
};

/// What the user has made, as they would write it down.
struct Ledger {
    struct File {
        Work saved{};
        /// With the edits since.
        Work edited{};
    };

    /// By id.
    QMap<QString, Work> games;
    /// By path.
    QMap<QString, File> files;
    /// By person.
    QMap<QString, int> puzzlesTried;
};

} // namespace wuzi::test

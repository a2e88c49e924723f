#pragma once

#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"
#include "tests/support/window_fixture.h"

namespace wuzi::test {

/// Remembers how each game in Play ended. Only a take-back at its very end may change that.
class FinishedGames : public QObject {
public:
    explicit FinishedGames(WindowFixture& program) : m_program(program)
    {
        connect(&program.model, &GameModel::gameEnded, this, [this] {
            // Over the network, an ending can cross with a move or a take-back that is on its way.
            if (!m_program.table.isShared() && !m_endings.contains(startOf(m_program.model.record())))
                m_endings.insert(startOf(m_program.model.record()), endingOf(m_program.model.record()));
        });
        connect(program.shell().action(Command::Undo), &QAction::triggered, this, [this] {
            if (m_wasAtEndInPlay)
                m_endings.remove(startOf(m_program.model.record()));
        });
    }

    /// Call it before each of the user's acts.
    void watch()
    {
        m_wasAtEndInPlay = m_program.shell().isOn(Command::GoToPlay) && !m_program.model.isLookingBack();
    }

    /// Says how the game in play differs from how it ended. Empty if it does not.
    QString changeInPlay() const
    {
        const GameRecord& game = m_program.model.record();
        const QString ending = m_endings.value(startOf(game), endingOf(game));
        return ending == endingOf(game) ? QString() : ending + " became " + writeSgf({game});
    }

    /// Names the endings that My games lacks.
    QStringList missingFromMyGames() const
    {
        m_program.autosave.waitUntilWritten();
        QMultiHash<QDateTime, QString> filed;
        for (const QFileInfo& file : QDir(m_program.autosave.gamesFolder()).entryInfoList({"*.sgf"})) {
            const GameRecord game = readRecordFile(file.filePath()).games.value(0);
            filed.insert(startOf(game), endingOf(game));
        }
        QStringList missing;
        for (const auto& [start, ending] : m_endings.asKeyValueRange()) {
            if (!filed.contains(start, ending))
                missing << ending + " is filed as " + filed.values(start).join(" and ");
        }
        return missing;
    }

private:
    static QDateTime startOf(const GameRecord& game) { return GameSetup::startOf(game); }
    static QString endingOf(const GameRecord& game)
    {
        return toQString(game.mainLine()) + game.tree.value(NodeId::Root, "RE");
    }

    WindowFixture& m_program;
    QHash<QDateTime, QString> m_endings;
    bool m_wasAtEndInPlay = false;
};

/// Remembers the record in Analyse as it was before anything that can be undone.
class OriginalRecord : public QObject {
public:
    explicit OriginalRecord(AnalysePlace& analyse) : m_analyse(analyse), m_original(analyse.model().record())
    {
        connect(&analyse.model(), &GameModel::gameStarted, this,
                [this] { m_original = m_analyse.model().record(); });
        connect(&analyse.history(), &History::changeKept, this, [this] {
            m_original =
                m_analyse.history().depth() == 0 ? std::optional(m_analyse.model().record()) : std::nullopt;
        });
    }

    /// Undoes everything, and does it again. False if either way leads to another record.
    bool undoAndRedoAll() const
    {
        History& history = m_analyse.history();
        // Moves that are only tried are no part of the history.
        history.dropTried();
        const QByteArray edited = textOf(m_analyse.model().record());
        const qsizetype depth = history.depth();
        while (history.depth() > 0)
            history.undo();
        const bool isRestored = !m_original || textOf(m_analyse.model().record()) == textOf(*m_original);
        while (history.depth() < depth)
            history.redo();
        return isRestored && (!m_original || textOf(m_analyse.model().record()) == edited);
    }

private:
    /// The order of a node's properties means nothing.
    static QByteArray textOf(GameRecord record)
    {
        for (const NodeId node : record.tree.annotatedNodes()) {
            Properties properties = record.tree.properties(node);
            std::ranges::sort(properties, {}, &Property::name);
            record.tree.setProperties(node, properties);
        }
        return writeSgf(record);
    }

    AnalysePlace& m_analyse;
    /// Unknown once a review has been stored on top of edits.
    std::optional<GameRecord> m_original;
};

} // namespace wuzi::test

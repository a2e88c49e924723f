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
            // A game is filed from its first move, so one that is given up before that has no file.
            if (m_program.model.record().isUnplayed())
                return;
            // Over the network, an ending can cross with a move or a take-back that is on its way.
            if (!m_program.table.isShared() && !m_endings.contains(m_program.model.shared()->id().name))
                m_endings.insert(m_program.model.shared()->id().name, endingOf(m_program.model.record()));
        });
        connect(program.shell().action(Command::Undo), &QAction::triggered, this, [this] {
            if (m_wasAtEndInPlay)
                m_endings.remove(m_program.model.shared()->id().name);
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
        const QString ending = m_endings.value(m_program.model.shared()->id().name, endingOf(game));
        return ending == endingOf(game) ? QString() : ending + " became " + writeSgf({game});
    }

    /// Names the endings that My games lacks.
    QStringList missingFromMyGames() const
    {
        m_program.session.finishWriting();
        QMultiHash<QString, QString> filed;
        for (const QFileInfo& file : QDir(m_program.gamesFolder()).entryInfoList({"*.sgf"})) {
            const GameRecord game = readRecordFile(file.filePath()).games.value(0);
            filed.insert(file.completeBaseName(), endingOf(game));
        }
        QStringList missing;
        for (const auto& [id, ending] : m_endings.asKeyValueRange()) {
            if (!filed.contains(id, ending))
                missing << ending + " is filed as " + filed.values(id).join(" and ");
        }
        return missing;
    }

private:
    static QString endingOf(const GameRecord& game)
    {
        return toQString(game.mainLine()) + game.tree.value(NodeId::Root, "RE");
    }

    WindowFixture& m_program;
    QHash<QString, QString> m_endings;
    bool m_wasAtEndInPlay = false;
};

/// Remembers the record in Analyse as it was before anything that can be undone.
class OriginalRecord : public QObject {
public:
    explicit OriginalRecord(Tabs& tabs) : m_tabs(tabs)
    {
        connect(&tabs.model(), &GameModel::gameStarted, this, &OriginalRecord::remember);
        remember();
    }

    /// Undoes everything, and does it again. False if either way leads to another record.
    bool undoAndRedoAll() const
    {
        Editor& editor = m_tabs.editor();
        const History& history = m_tabs.front().history();
        // Moves that are only tried are no part of the history.
        editor.dropTried();
        const std::optional<GameRecord> original = m_original;
        const GameRecord edited = m_tabs.model().record();
        const qsizetype depth = history.depth();
        while (original && history.depth() > 0)
            editor.undo();
        const bool isRestored =
            !original || hasReview(edited) || textOf(m_tabs.model().record()) == textOf(*original);
        while (history.depth() < depth)
            editor.redo();
        return isRestored &&
               (!original || hasReview(edited) || textOf(m_tabs.model().record()) == textOf(edited));
    }

private:
    /// Play changes my games, and a review is stored, outside the history.
    void remember()
    {
        Document& front = m_tabs.front();
        const bool isKnown =
            front.gameId().isNull() && front.history().depth() == 0 && front.gameCount() == 1;
        m_original = isKnown ? std::optional(m_tabs.model().shared()->kept()) : std::nullopt;
    }

    static bool hasReview(const GameRecord& record) { return writeSgf(record).contains("WZR["); }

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

    Tabs& m_tabs;
    std::optional<GameRecord> m_original;
};

} // namespace wuzi::test

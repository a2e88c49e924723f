#pragma once

#include "core/play/commentary.h"
#include "core/session/play_session.h"
#include "core/study/hint.h"
#include "core/support/task.h"
#include "ui/terminal/study_commands.h"

namespace wuzi {

/// What can be typed in the terminal, on the full screen and in plain lines alike: a point, or a word.
class Commands : public QObject {
    Q_OBJECT

public:
    /// Enough for a line of chat.
    static constexpr qsizetype maxLength = 250;

    explicit Commands(PlaySession& session);

    /// The game in play, or the record that is being gone through with a friend.
    const GameModel& model() const { return isStudying() ? m_session.study().model() : m_model; }
    bool isStudying() const { return m_session.study().isOn(); }
    bool hasFriend() const { return m_network.state() != net::NetworkGame::State::Off; }
    const Table& table() const { return m_table; }
    const net::NetworkGame& network() const { return m_network; }
    QString situation() const { return m_commentary.situation(); }
    QString lastEvent() const
    {
        return isStudying() ? m_studyCommands.situation() : m_commentary.lastEvent();
    }
    QString prompt() const { return m_commentary.prompt(); }
    /// These two are empty where there is no choice to make, and no clock.
    QString choices() const;
    QString clocks() const;
    /// "White: Level 3, Learner", or only "White" for a person without a name.
    QString player(Stone colour) const;
    /// Whether a computer's move or a hint is on its way.
    bool isBusy() const;
    QString help() const;
    /// The state of a network game, and any request that awaits an answer.
    QString networkStatus() const;
    /// Whether `line` is a move or an act of the opening, rather than a command.
    static bool takesTurn(const QString& line);

    void run(const QString& line);

signals:
    /// The game changed, and this describes it.
    void remark(const QString& text);
    /// The game did not change: a refusal, help or a hint.
    void reply(const QString& text);
    void hinted(wuzi::Point point);
    void chatted(const QString& line);
    void quitRequested();

private:
    bool runGameWord(const QString& word);
    bool runHelpOrQuit(const QString& word);
    bool runNetworkWord(const QString& line);
    bool runNewGame(const QString& text);
    bool runChoice(const QString& word);
    bool runRowAndColumn(const QString& text);
    void togglePause();
    void runIf(bool isPossible, const QString& otherwise, void (Table::*command)());
    void tellFailure();
    void hint();
    void giveHint(const Hint& found);

    PlaySession& m_session;
    GameModel& m_model;
    Table& m_table;
    net::NetworkGame& m_network;
    Commentary m_commentary;
    StudyCommands m_studyCommands{m_session.study(), m_model};
    Task<Hint> m_findingHint;
    /// What "computer" alone stands for. A script keeps it only here.
    int m_lastLevel;
    QString m_toldFailure;
};

} // namespace wuzi

#pragma once

#include "core/library/resume_point.h"
#include "core/net/joint_study.h"
#include "core/workspace/workspace.h"

namespace wuzi {

/// The game in play, for the window and the terminal alike: its model, its table and its network seat. Every
/// game that starts in the model goes into the library, and its result is credited to its owner.
class PlaySession : public QObject {
    Q_OBJECT

public:
    enum class Keeping : std::uint8_t {
        /// For a script, which gets the same game every time and leaves the user's own alone.
        Nothing,
        /// The games are filed, but none becomes the person's game in play.
        OnlyGames,
        Everything
    };

    PlaySession(Workspace& workspace, PlayerFactory players, Keeping keeping = Keeping::Everything,
                const net::Surroundings& surroundings = {});
    ~PlaySession() override;
    Q_DISABLE_COPY_MOVE(PlaySession)

    GameModel& model() { return m_model; }
    Table& table() { return m_table; }
    net::NetworkGame& network() { return m_network; }
    net::JointStudy& study() { return m_study; }
    People& people() const { return m_workspace.people(); }

    /// Puts the current person's last game on the board, or else an empty board, in which case it returns
    /// false.
    bool resume();
    /// Hosts or joins as `wanted` says or, without it, takes the seat in the model's game if it has one.
    void takeSeat(const std::optional<net::Ticket>& wanted);
    void leaveFriend();
    /// Clears the board. The game goes on when both friends continue it.
    void putFriendAside();

    /// Only what the person has set up is remembered, and offered for their next new game.
    enum class Origin : std::uint8_t { SetUp, Given };

    /// The game of whoever plays alone is the current person's.
    void start(const GamePlan& plan, Origin origin = Origin::SetUp);
    /// The game goes on from the end of `line`.
    void startFrom(GameRecord line, const GamePlan& plan);
    /// Whether the game on the board is one that somebody asked for.
    bool isChosen() const { return m_chosen.lock() == m_model.shared(); }
    /// Another game like the present one or, after a network game, like the last one chosen.
    GamePlan nextPlan() const;
    /// Of the game on the board: SetUp if it has the choices that the person made last.
    Origin origin() const;
    /// The person's last choices: nextPlan() if the game on the board has them, so that colours alternate.
    GamePlan offeredPlan() const;
    /// A rematch, with the score so far. With a friend, it is asked for.
    void playAgain();
    /// A game of the players of offeredPlan(), on other terms. It keeps the score if they are at the board.
    void playAgainAs(const GamePlan& plan);
    /// Plays on one of my games. Returns why it cannot, or an empty string.
    QString continueGame(const GameId& id);

    /// Where the game has been saved under a name, as Document::savedCopy() gives it. A new game has no copy.
    const QJsonObject& savedCopy() const { return m_savedCopy; }
    void setSavedCopy(const QJsonObject& copy);

    /// What the game on the board has just earned its owner.
    const Credit& credit() const { return m_credit; }

    /// Blocks until the game is written, or that has failed.
    void finishWriting();
    /// Why the game is not saved; empty while all is well.
    QString failure() const;

signals:
    /// The model holds the person's last game again, and savedCopy() is that game's.
    void resumed();
    void credited();
    void failureChanged();
    void notice(const QString& text);

private:
    GameInfo nextGame() const;
    GameInfo offeredGame() const;
    GameInfo forCurrentPerson(GameInfo info) const;
    void begin(const GameInfo& info, Origin origin);
    void startChosen(const GameRecord& game, Origin origin);
    void startBlank();
    std::shared_ptr<SharedRecord> gameAt(const ResumePoint& point);
    void adoptGame();
    void followModel();
    void keepLesson(const std::shared_ptr<SharedRecord>& lesson);
    void followPerson();
    void followOwner();
    /// A removed person's games are the first person's only until that person is brought back.
    bool hasPassedOn(const ResumePoint& point, const SharedRecord& game) const;
    std::optional<ResumePoint> takeFileOfCurrentPerson();
    ResumePoint resumePoint() const;

    Workspace& m_workspace;
    Keeping m_keeping;
    GameModel m_model;
    Table m_table;
    net::NetworkGame m_network;
    net::JointStudy m_study;
    std::weak_ptr<SharedRecord> m_chosen;
    /// For a game that passes to a newcomer. By then, origin() goes by the newcomer's last choices.
    Origin m_originOfChosen = Origin::Given;
    QJsonObject m_savedCopy;
    Credit m_credit;
    /// Whose file of the game in play is held, and what it was last asked to say.
    QString m_person;
    std::shared_ptr<SlotFile> m_file;
    ResumePoint m_point;
    /// By person: the game that each left here, since they may have another in a second window.
    QHash<QString, GameId> m_lastGames;
    /// The last move and the result that were hurried to the library.
    std::pair<NodeId, Outcome> m_played;
    Worker m_worker;
    GatheredWriter m_writer;
};

} // namespace wuzi

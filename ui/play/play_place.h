#pragma once

#include "core/net/ticket.h"
#include "core/people/people.h"
#include "core/play/table.h"
#include "core/support/task.h"
#include "ui/place/board_place.h"

namespace wuzi {

class NetworkMode;
class NewGames;

/// The game in play: its model, table, autosave and network seat. While it is out of sight, the game waits.
class PlayPlace : public BoardPlace {
    Q_OBJECT

public:
    PlayPlace(Shell& shell, GameModel& model, Table& table, Autosave& autosave, People& people,
              const QDir& dataFolder);

    GameModel& model() override { return m_model; }
    DocumentSession& session() override { return m_session; }
    Table& table() const { return m_table; }
    Autosave& autosave() const { return m_autosave; }

    People& people() const { return m_people; }

    void takeFocus() override;
    void escape() override;
    void enter(Move move) override;
    void perform(const RecordEdit& edit) override;
    bool awaitsUser() const override { return !m_table.isThinking() && !m_table.isCutOff(); }
    bool allowsHelp() const override { return !m_table.isNetworkGameOn(); }
    Stone warnedColour() const override;
    bool isRefereed() const override { return true; }
    QString fileName() const override { return QFileInfo(m_session.document().source.path).fileName(); }
    bool isModified() const override { return m_session.hasUnsavedEdits(); }

    /// Asks who is to play, and starts a game from the position that `source` stands on.
    void playFrom(const GameModel& source);
    /// Plays on a game of the games folder, with the same players.
    void continueGame(const QString& path);
    void host(const net::Ticket& ticket);
    /// Without `wanted`, the seat in the model's game, if that is a network game.
    void takeNetworkSeat(const std::optional<net::Ticket>& wanted);
    /// Does what would end a network game: at once if none has begun, or else when the user says so.
    void askIfFriendIsLeft(const std::function<void()>& act);

private:
    void readAndContinue(const QString& path);
    void creditPeople();

    GameModel& m_model;
    Table& m_table;
    Autosave& m_autosave;
    People& m_people;
    /// Only saves the game under a name.
    DocumentSession m_session;
    NewGames* m_newGames = nullptr;
    NetworkMode* m_network = nullptr;
    NoticeHandle m_rewound{shell().messages()};
    Task<Document> m_reading;
};

class PlayFeature : public BoardFeature {
protected:
    explicit PlayFeature(PlayPlace& owner) : BoardFeature(owner) {}

    PlayPlace& place() const { return static_cast<PlayPlace&>(BoardFeature::place()); }
    Table& table() const { return place().table(); }
};

} // namespace wuzi

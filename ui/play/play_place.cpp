#include "ui/play/play_place.h"

#include "core/game/game_copy.h"
#include "core/game/opening_record.h"
#include "ui/place/engine_log.h"
#include "ui/play/game_status.h"
#include "ui/play/match_mode.h"
#include "ui/play/network_mode.h"
#include "ui/play/new_games.h"
#include "ui/play/opening_guide.h"
#include "ui/play/turn_actions.h"

namespace wuzi {

PlayPlace::PlayPlace(Shell& shell, GameModel& model, Table& table, Autosave& autosave, People& people,
                     const QDir& dataFolder)
    : BoardPlace(shell),
      m_model(model),
      m_table(table),
      m_autosave(autosave),
      m_people(people),
      m_session(model, autosave, dataFolder, this)
{
    connect(&table, &Table::changed, this, &BoardPlace::changed);
    addSharedFeatures();
    new GameStatus(*this);
    new OpeningGuide(*this);
    m_newGames = new NewGames(*this);
    new TurnActions(*this);
    new MatchMode(*this);
    m_network = new NetworkMode(*this, dataFolder);

    creditPeople();
    connect(&model, &GameModel::gameAboutToBeReplaced, this, [this] { m_rewound.close(); });
    connect(&model, &GameModel::gameEnded, this, [this] { m_rewound.close(); });
    connect(&table, &Table::engineLogged, &engineLog(), &EngineLog::add);
    connect(&model, &GameModel::gameStarted, &shell, [this, &shell] { shell.show(*this); });
    connect(this, &Place::entered, this, [this] { m_table.setWaiting(false); });
    connect(this, &Place::left, this, [this] { m_table.setWaiting(true); });
    connect(&table, &Table::changed, &shell, [this, &shell] {
        shell.confineTo(m_table.isNetworkGameOn() ? this : nullptr);
        shell.refresh();
    });
}

/// Each game is marked as someone's when it starts, and a win over the computer earns its tick.
void PlayPlace::creditPeople()
{
    connect(&m_model, &GameModel::gameStarted, this, [this] {
        const Property mark = m_people.markFor(m_model.record());
        // A game without a mark is the first person's.
        const bool saysSomething = mark.values != QStringList{People::firstId, {}, {}};
        if (Participants::of(m_model.record()) == Participants() && saysSomething)
            m_model.note(NodeId::Root, {mark});
    });
    connect(&m_model, &GameModel::gameEnded, this, [this] {
        m_people.followResult(m_model.record());
        m_people.addBeatenLevel(Participants::of(m_model.record()), levelBeatenIn(m_model.record()));
    });
}

void PlayPlace::takeFocus()
{
    if (m_newGames->panel())
        m_newGames->panel()->setFocus();
    else
        BoardPlace::takeFocus();
}

void PlayPlace::escape()
{
    m_newGames->closePanel();
    takeFocus();
}

void PlayPlace::enter(Move move)
{
    const GameTree& tree = m_model.record().tree;
    const NodeId end = tree.endOfLine(NodeId::Root);
    const bool wasLookingBack = m_model.isBrowsing();
    m_rewound.close();
    m_table.enter(move);
    // Looking back and playing takes moves back without a word, so that is said, and can be undone.
    const std::vector<NodeId> line = tree.pathTo(tree.endOfLine(NodeId::Root));
    if (!wasLookingBack || std::ranges::count(line, end) > 0)
        return;
    m_rewound.show(tr("The game now goes on from this move."), tr("&Put the old moves back"), [this, end] {
        m_model.goTo(end);
        m_model.undo();
        m_model.redo();
    });
}

Stone PlayPlace::warnedColour() const
{
    const Assistance help = GamePlan::of(m_model.record()).assistance;
    return help.warns ? beforeSwaps(help.colour, m_model.opening()) : Stone::None;
}

void PlayPlace::perform(const RecordEdit& edit)
{
    m_model.edit([&](GameRecord& record) {
        edit.apply(record);
        return m_model.currentNode();
    });
}

void PlayPlace::playFrom(const GameModel& source)
{
    m_newGames->playFrom(source);
}

void PlayPlace::host(const net::Ticket& ticket)
{
    m_network->begin(ticket);
}

void PlayPlace::continueGame(const QString& path)
{
    // The file may be waiting for its last moves.
    m_autosave.fileNow(this, [this, path](const QString& /*pathOfPresentGame*/) { readAndContinue(path); });
}

void PlayPlace::readAndContinue(const QString& path)
{
    m_reading.start([path](const Progress& progress) { return Document::fromFile({path}, progress); },
                    [this](const Document& file) {
                        if (file.gameCount() != 1 || file.isPartial) {
                            shell().messages().showNotice(
                                tr("“%1” cannot be continued. %2").arg(file.name(), file.read.error));
                        } else if (isCopyOf(file.game(0), m_model.record())) {
                            shell().show(*this);
                        } else {
                            askIfFriendIsLeft([this, file] {
                                m_autosave.continueGame(file.game(0), file.name(), file.fingerprint);
                            });
                        }
                    });
}

void PlayPlace::takeNetworkSeat(const std::optional<net::Ticket>& wanted)
{
    m_network->takeSeat(wanted);
}

void PlayPlace::askIfFriendIsLeft(const std::function<void()>& act)
{
    if (m_table.isNetworkGameOn() && m_model.record().tree.moveCount() > 0)
        shell().messages().showNotice(tr("Leave this game? It ends for both of you."), tr("Le&ave the game"),
                                      act, tr("Keep playing"));
    else
        act();
}

} // namespace wuzi

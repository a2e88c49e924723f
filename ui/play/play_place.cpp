#include "ui/play/play_place.h"

#include "core/game/opening_record.h"
#include "ui/place/engine_log.h"
#include "ui/play/game_status.h"
#include "ui/play/match_mode.h"
#include "ui/play/network_mode.h"
#include "ui/play/new_games.h"
#include "ui/play/opening_guide.h"
#include "ui/play/turn_actions.h"

namespace wuzi {

PlayPlace::PlayPlace(Shell& shell, PlaySession& session, const Tabs& tabs)
    : BoardPlace(shell), m_session(session)
{
    makeDocument();
    connect(&model(), &GameModel::gameStarted, this, &PlayPlace::makeDocument);
    connect(&session, &PlaySession::resumed, this, &PlayPlace::makeDocument);
    connect(&table(), &Table::changed, this, &BoardPlace::changed);
    addSharedFeatures(tabs);
    new GameStatus(*this, session);
    new OpeningGuide(*this, session);
    m_newGames = new NewGames(*this, session);
    new TurnActions(*this, session);
    // Connected before the match is, which moves on to its next stage at this signal.
    connect(&model(), &GameModel::gameStarted, this, [this] {
        if (!m_matches->isGoingOn())
            m_newGames->closePanel();
    });
    m_matches = new MatchMode(*this, session);
    m_network = new NetworkMode(*this, session);
    connect(m_newGames, &NewGames::hostingWanted, m_network, &NetworkMode::begin);

    connect(&table(), &Table::engineLogged, &engineLog(), &EngineLog::add);
    connect(this, &Place::entered, this, [this] { table().setWaiting(false); });
    connect(this, &Place::left, this, [this] { table().setWaiting(true); });
    connect(&table(), &Table::changed, this,
            [this, &shell] { shell.confineTo(table().isNetworkGameOn() ? this : nullptr); });
}

void PlayPlace::makeDocument()
{
    const auto earlier =
        std::exchange(m_document, std::make_unique<Document>(model().shared(), m_session.savedCopy()));
    connect(m_document.get(), &Document::changed, this, [this] {
        m_session.setSavedCopy(m_document->savedCopy());
        shell().refresh();
    });
    emit documentChanged();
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

Stone PlayPlace::warnedColour() const
{
    const GameModel& game = m_session.model();
    const Assistance help = GameInfo::of(game.record()).plan.assistance;
    return help.warns ? beforeSwaps(help.colour, game.opening()) : Stone::None;
}

void PlayPlace::perform(const RecordEdit& edit)
{
    model().edit([&](GameRecord& record) {
        edit.apply(record);
        return model().currentNode();
    });
}

void PlayPlace::goBackTo(NodeId node)
{
    model().goTo(node);
    table().playOnFromHere();
}

} // namespace wuzi

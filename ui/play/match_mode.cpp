#include "ui/play/match_mode.h"

#include "core/match/engine_player.h"
#include "ui/play/widgets/match_dialog.h"

#include <QLabel>
#include <QRandomGenerator>

namespace wuzi {
namespace {

constexpr const char* matchGroup = "match";
constexpr const char* matchGamesKey = "match/games";

} // namespace

MatchMode::MatchMode(PlayPlace& owner) : PlayFeature(owner)
{
    bindAnywhere(Command::Match, {[this] { chooseMatch(); }, [this] { return !table().link().isActive; }});
    const auto stop = [this] {
        enter(Stage::Ended);
        table().clock().setPaused(true);
    };
    bind(Command::StopMatch, {stop, [this] { return isRunning(); }});
    side().addToRow(SideColumn::Row::Wide,
                    makeButton(Command::StopMatch, Icon::None, [this] { return isRunning(); }));

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds{1500});
    connect(&m_pause, &QTimer::timeout, this, &MatchMode::startGameIfDue);
    connect(&owner, &Place::entered, this, &MatchMode::startGameIfDue);
    connect(&model(), &GameModel::gameEnded, this, [this] {
        if (m_stage != Stage::Playing)
            return;
        m_pause.start();
        m_finishGame(model().record());
        enter(m_match->playedCount() < m_match->gameCount() ? Stage::BetweenGames : Stage::Ended);
    });
    connect(&model(), &GameModel::gameStarted, this, [this] {
        m_stage = m_stage == Stage::StartingGame ? Stage::Playing : Stage::None;
        showScore();
    });
}

void MatchMode::chooseMatch()
{
    auto* dialog = new MatchDialog(GameSetup::remembered(settings()).variant,
                                   KnownEngines(settings()).names(), &window());
    if (const int games = settings().value(matchGamesKey).toInt(); games > 0)
        dialog->showMatch(GameSetup::remembered(settings(), matchGroup), games);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        dialog->setup().remember(settings(), matchGroup);
        settings().setValue(matchGamesKey, dialog->games());
        start(dialog->setup(), dialog->games());
    });
    openDialog(dialog);
}

void MatchMode::start(const GameSetup& setup, int games)
{
    MatchPlan plan{.entrants = {{setup.black.programName(), {}}, {setup.white.programName(), {}}},
                   .variant = setup.variant,
                   .games = games,
                   .firstSeed = QRandomGenerator::global()->generate()};
    if (setup.opening.protocol != Protocol::Balanced)
        plan.openings = {setup.newRecord({})};
    plan.venue = [this](const GameRecord& opening, std::size_t blackEntrant,
                        const MatchPlan::Finish& finish) {
        m_nextGame = (blackEntrant == 0 ? m_setup : m_setup.swapped()).newRecord({}, opening.mainLine());
        m_finishGame = finish;
        startGameIfDue();
    };
    m_setup = setup;
    m_nextGame.reset();
    m_pause.stop();
    m_match.emplace(plan);
    m_match->begin();
    shell().show(place());
    enter(Stage::BetweenGames);
    side().raisePanel(m_panel);
}

void MatchMode::startGameIfDue()
{
    if (m_stage != Stage::BetweenGames || !m_nextGame || m_pause.isActive() || !place().isInFront())
        return;
    // A friend may have been called meanwhile.
    if (table().link().isActive)
        return enter(Stage::Ended);
    GameRecord game = std::exchange(m_nextGame, std::nullopt).value();
    GameSetup::of(game).applyTo(game, QDateTime::currentDateTime());
    m_stage = Stage::StartingGame;
    model().startAtEnd(game);
}

void MatchMode::enter(Stage stage)
{
    m_stage = stage;
    showScore();
    emit place().changed();
    shell().refresh();
}

void MatchMode::showScore()
{
    if (m_stage == Stage::None) {
        side().hidePanel(m_panel);
        return;
    }
    if (!m_panel) {
        m_panel = plainLabel(&side());
        m_panel->setObjectName("matchScore");
        m_panel->setAlignment(Qt::AlignTop);
        m_panel->setContentsMargins(0, 8, 0, 0);
    }
    const MatchScore score = m_match->scoreOf(0);
    QStringList lines{
        tr("%1 against %2").arg(m_setup.black.programName(), m_setup.white.programName()),
        (isRunning() ? tr("Games played: %1 of %2") : tr("The match ended after %1 of %2 games."))
            .arg(score.games())
            .arg(m_match->gameCount())};
    if (score.games() > 0) {
        lines << m_setup.black.programName() + u'\n' + score.toString()
              << m_setup.white.programName() + u'\n' + score.reversed().toString();
    }
    m_panel->setText(lines.join("\n\n"));
    side().showPanel(m_panel, tr("Match"));
}

} // namespace wuzi

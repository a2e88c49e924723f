#include "ui/play/match_mode.h"

#include "core/match/engine_player.h"
#include "ui/kit/widget_style.h"
#include "ui/play/widgets/match_dialog.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace wuzi {
namespace {

constexpr const char* matchGroup = "match";
constexpr const char* matchGamesKey = "match/games";

} // namespace

MatchMode::MatchMode(const WindowParts& parts, QMenu* menu) : Feature(parts)
{
    menu->addSeparator();
    addAction(menu, QT_TR_NOOP("Play a &match…"), {}, [this] { chooseMatch(); });
    m_stop = addAction(menu, QT_TR_NOOP("S&top the match"), {}, [this] {
        stop();
        table().clock().setPaused(true);
    });
    m_stop->setEnabled(false);
    QPushButton* button = side().addButton(SideColumn::Place::Wide, m_stop);
    button->hide();
    connect(m_stop, &QAction::enabledChanged, button, &QWidget::setVisible);

    m_nextGame.setSingleShot(true);
    m_nextGame.setInterval(std::chrono::milliseconds{1500});
    connect(&m_nextGame, &QTimer::timeout, this, &MatchMode::startGame);
    connect(&model(), &GameModel::gameEnded, this, &MatchMode::countGame);
    connect(&model(), &GameModel::gameStarted, this, [this] {
        if (m_isStarting)
            return;
        m_games = 0;
        stop();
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
    m_setup = setup;
    m_games = games;
    m_score = {};
    m_stop->setEnabled(true);
    startGame();
    side().raisePanel(m_panel);
}

void MatchMode::startGame()
{
    const QScopedValueRollback starting(m_isStarting, true);
    const bool isReturnGame = m_score.games() % 2 == 1;
    std::vector<Move> opening = model().record().mainLine();
    opening.resize(isReturnGame ? std::min(opening.size(), stepsOf(m_setup.opening.protocol).size()) : 0);
    model().startAtEnd(
        (isReturnGame ? m_setup.swapped() : m_setup).newRecord(QDateTime::currentDateTime(), opening));
    showScore();
}

void MatchMode::countGame(const Outcome& outcome)
{
    if (!m_stop->isEnabled() || m_nextGame.isActive())
        return;
    m_score.add(m_score.games(),
                MatchScore::resultFor(m_score.games() % 2 == 0 ? Stone::Black : Stone::White, outcome));
    if (m_score.games() < m_games)
        m_nextGame.start();
    else
        stop();
    showScore();
}

void MatchMode::stop()
{
    m_nextGame.stop();
    m_stop->setEnabled(false);
    showScore();
}

void MatchMode::showScore()
{
    if (m_games == 0) {
        side().hidePanel(m_panel);
        return;
    }
    if (!m_panel) {
        m_panel = plainLabel(&side());
        m_panel->setObjectName("matchScore");
        m_panel->setAlignment(Qt::AlignTop);
        m_panel->setContentsMargins(0, 8, 0, 0);
    }
    QStringList lines{
        tr("%1 against %2").arg(m_setup.black.programName(), m_setup.white.programName()),
        (m_stop->isEnabled() ? tr("Games played: %1 of %2") : tr("The match ended after %1 of %2 games."))
            .arg(m_score.games())
            .arg(m_games)};
    if (m_score.games() > 0) {
        lines << m_setup.black.programName() + u'\n' + m_score.toString()
              << m_setup.white.programName() + u'\n' + m_score.reversed().toString();
    }
    m_panel->setText(lines.join("\n\n"));
    side().showPanel(m_panel, tr("Match"));
}

} // namespace wuzi

#include "ui/play/match_mode.h"

#include "core/client/engine_player.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/recent_files.h"
#include "ui/play/widgets/match_dialog.h"

#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>

namespace wuzi {
namespace {

constexpr const char* matchGroup = "match";
constexpr const char* matchGamesKey = "match/games";
/// While a match runs: the id of the game on the board, and the facts of the standing.
constexpr const char* runningMatchKey = "match/running";

/// In no language, since the next run may have another.
QVariantMap standingFacts(const Match& match, const GameSetup& setup)
{
    const MatchScore score = match.scoreOf(0);
    return {{"played", static_cast<int>(score.games())},
            {"games", static_cast<int>(match.gameCount())},
            {"won", static_cast<int>(score.count(SideResult::Win))},
            {"drawn", static_cast<int>(score.count(SideResult::Draw))},
            {"lost", static_cast<int>(score.count(SideResult::Loss))},
            {"first", setup.black.toString()},
            {"second", setup.white.toString()}};
}

QString standingInWords(const QVariantMap& facts)
{
    const auto nameOf = [&](const char* key) {
        return PlayerChoice::parse(facts.value(key).toString())
            .value_or(PlayerChoice::computer(PlayerChoice::minLevel))
            .programName();
    };
    return MatchMode::tr("After %1 of %2 games, %6 has won %3, drawn %4 and lost %5 against %7.")
        .arg(facts.value("played").toInt())
        .arg(facts.value("games").toInt())
        .arg(facts.value("won").toInt())
        .arg(facts.value("drawn").toInt())
        .arg(facts.value("lost").toInt())
        .arg(nameOf("first"), nameOf("second"));
}

Games renjuOpenings(Variant variant)
{
    const int shift = Board(variant.size).centre().row - Board().centre().row;
    Games openings;
    for (int index = 0; index < RenjuOpening::count; ++index) {
        std::vector<Move> moves = RenjuOpening{index}.moves();
        for (Move& move : moves)
            move = move.point() + Direction{shift, shift};
        openings << GameRecord::fromMoves(variant, moves);
    }
    return openings;
}

ReadResult openingsInFile(const QString& path, Variant variant, const Progress& progress)
{
    ReadResult read = readRecordFile(path, {.variant = variant, .progress = progress});
    for (qsizetype index = 0; index < read.games.size() && read.error.isEmpty(); ++index) {
        GameRecord& opening = read.games[index];
        opening.variant.rule = variant.rule;
        if (!canBePlayedOn(opening, variant))
            read.error =
                MatchMode::tr("Opening %1 cannot be played on with this rule and board.").arg(index + 1);
    }
    return read;
}

} // namespace

MatchMode::MatchMode(BoardPlace& owner, PlaySession& session) : PlayFeature(owner, session)
{
    bindAnywhere(Command::Match, {[this] { chooseMatch(); }, [this] { return !table().link().isActive; }});
    const auto stop = [this] {
        enter(Stage::Ended);
        table().clock().setPaused(true);
    };
    bind(Command::StopMatch, {stop, [this] { return isRunning(); }});
    m_stop = makeButton(Command::StopMatch);
    side().addToRow(SideColumn::Row::Wide, m_stop);

    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBetweenGames);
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
        if (m_stage == Stage::StartingGame)
            enter(Stage::Playing);
        else
            breakOff(Stage::None);
    });
    connect(&session, &PlaySession::resumed, this, &MatchMode::reportMatchOfLastRun);
}

void MatchMode::chooseMatch(const std::optional<GameRecord>& position)
{
    auto* dialog =
        new MatchDialog(people().lastPlan().setup.variant, KnownEngines(settings()).names(), &window());
    if (const int games = settings().value(matchGamesKey).toInt(); games > 0)
        dialog->showMatch(GameSetup::remembered(settings(), matchGroup), games);
    if (position)
        dialog->startFromPosition(position->variant);
    connect(dialog, &QDialog::accepted, this, [this, dialog, position] {
        const GameSetup setup = dialog->setup();
        setup.remember(settings(), matchGroup);
        settings().setValue(matchGamesKey, dialog->games());
        switch (dialog->start()) {
        case MatchDialog::Start::Balanced: return start(setup, dialog->games());
        case MatchDialog::Start::RenjuOpenings:
            return start(setup, dialog->games(), renjuOpenings(setup.variant));
        case MatchDialog::Start::File: return chooseOpeningFile(setup, dialog->games());
        case MatchDialog::Start::Position: return start(setup, dialog->games(), {*position});
        }
    });
    openDialog(dialog);
}

void MatchMode::chooseOpeningFile(const GameSetup& setup, int games)
{
    askForFile(&window(), {tr("Choose a file of openings"), RecentFiles(settings()).folder()},
               [this, setup, games](const QString& path) {
                   m_reading.start(
                       [path, setup](const Progress& progress) {
                           return openingsInFile(path, setup.variant, progress);
                       },
                       [this, setup, games](const ReadResult& read) {
                           if (read.error.isEmpty())
                               start(setup, games, read.games);
                           else
                               messages().showNotice(printable(read.error));
                       });
                   messages().showProgress(m_reading, tr("Reading the openings…"));
               });
}

void MatchMode::start(const GameSetup& setup, int games, const Games& openings)
{
    MatchPlan plan{.entrants = {{setup.black.programName(), {}}, {setup.white.programName(), {}}},
                   .variant = setup.variant,
                   .games = games,
                   .firstSeed = QRandomGenerator::global()->generate()};
    plan.openings = openings;
    if (openings.isEmpty() && setup.opening.protocol != Protocol::Balanced)
        plan.openings = {GameInfo{{setup}}.newRecord()};
    plan.venue = [this, areChosen = !openings.isEmpty()](const GameRecord& opening, std::size_t blackEntrant,
                                                         const MatchPlan::Finish& finish) {
        const MatchScore score = m_match->scoreOf(blackEntrant);
        const GameInfo info{.plan = {blackEntrant == 0 ? m_setup : m_setup.swapped()},
                            .start = QDateTime::currentDateTime(),
                            .blackWins = score.count(SideResult::Win),
                            .whiteWins = score.count(SideResult::Loss),
                            .blackSeat = blackEntrant == 0 ? Seat::First : Seat::Second};
        m_nextGame = info.newRecord(opening.mainLine());
        if (areChosen) {
            // With its set-up stones.
            m_nextGame = opening.lineTo(opening.tree.endOfLine(NodeId::Root));
            info.writeTo(*m_nextGame);
        }
        m_finishGame = finish;
        startGameIfDue();
    };
    // First, because an earlier match starts its next game at that.
    shell().show(place());
    m_brokenOff.close();
    breakOff(Stage::None);
    m_setup = setup;
    m_nextGame.reset();
    m_pause.stop();
    m_match.emplace(plan);
    m_match->begin();
    enter(Stage::BetweenGames);
    side().raisePanel(m_panel);
}

void MatchMode::startGameIfDue()
{
    if (m_stage != Stage::BetweenGames || !m_nextGame || m_pause.isActive() || !place().isInFront())
        return;
    // A friend may have been called meanwhile.
    if (table().link().isActive)
        return breakOff(Stage::Ended);
    const GameRecord game = std::exchange(m_nextGame, std::nullopt).value();
    m_stage = Stage::StartingGame;
    model().startAtEnd(game);
}

QString MatchMode::standing() const
{
    return standingInWords(standingFacts(*m_match, m_setup));
}

void MatchMode::breakOff(Stage next)
{
    if (isRunning())
        m_brokenOff.show(tr("The match has been stopped. %1").arg(standing()));
    enter(next);
}

void MatchMode::reportMatchOfLastRun()
{
    const QVariantList stored = settings().value(runningMatchKey).toList();
    if (stored.size() != 2 || stored.first().toString() != model().shared()->id().name)
        return;
    settings().remove(runningMatchKey);
    m_brokenOff.show(
        tr("This game’s match ended when Wuzi was closed. %1").arg(standingInWords(stored.last().toMap())));
}

void MatchMode::enter(Stage stage)
{
    const bool wasRunning = isRunning();
    m_stage = stage;
    if (isRunning())
        settings().setValue(runningMatchKey,
                            QVariantList{model().shared()->id().name, standingFacts(*m_match, m_setup)});
    else if (wasRunning)
        settings().remove(runningMatchKey);
    showScore();
    shell().refresh();
}

void MatchMode::showScore()
{
    m_stop->setVisible(isRunning());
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

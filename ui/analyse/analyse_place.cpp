#include "ui/analyse/analyse_place.h"

#include "core/client/engine_player.h"
#include "core/game/game_copy.h"
#include "core/preparation/outside_analyst.h"
#include "ui/analyse/lines/line_preview.h"
#include "ui/analyse/record/collection_actions.h"
#include "ui/analyse/record/edit_actions.h"
#include "ui/analyse/record/merge_tool.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/analyse/record/record_status.h"
#include "ui/analyse/record/set_up.h"
#include "ui/analyse/record/text_finder.h"
#include "ui/analyse/record/tried_moves.h"
#include "ui/analyse/record/undo_actions.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/analyse/review/review_mode.h"
#include "ui/analyse/sets/puzzle_set_tool.h"
#include "ui/analyse/solver/balance_tool.h"
#include "ui/analyse/solver/solver_tools.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/analyse/table/branch_tools.h"
#include "ui/analyse/table/position_table.h"
#include "ui/analyse/table/reached_games.h"
#include "ui/place/engine_log.h"
#include "ui/place/recent_files.h"

namespace wuzi {

AnalysePlace::AnalysePlace(Shell& shell, const QDir& dataFolder, const QString& gamesFolder)
    : BoardPlace(shell),
      m_autosave(m_model, dataFolder.filePath("analyse")),
      m_session(m_model, m_autosave, dataFolder),
      m_recentWork(m_session, shell.settings()),
      m_gamesFolder(gamesFolder),
      m_database(Database::pathIn(dataFolder))
{
    m_session.holdOnlyRecords();
    m_session.setGamesFolder(gamesFolder);
    m_session.setTriedBranch([this] { return m_history.triedBranch(); });
    connect(&m_autosave, &Autosave::problem, this,
            [&shell](const QString& text) { shell.messages().showNotice(text); });
    connect(&m_database, &DatabaseService::problem, this,
            [&shell](const QString& text) { shell.messages().showNotice(text); });
    connect(&m_session, &DocumentSession::openingStarted, this, [this] { m_afterOpening = {}; });
    connect(&m_session, &DocumentSession::opened, this, [this] {
        if (m_afterOpening)
            std::exchange(m_afterOpening, {})();
    });
    const auto takeUp = [this] {
        if (isInFront())
            m_session.takeUp();
    };
    connect(this, &Place::entered, this, takeUp);
    // An opening that fails may have cut short the reading of the last record.
    connect(&m_session, &DocumentSession::openingEnded, this, takeUp, Qt::QueuedConnection);
    connect(&m_model, &GameModel::changed, this, &BoardPlace::changed);
    connect(&m_model, &GameModel::gameAboutToBeReplaced, this, [this] { m_notice.close(); });
    side().setPlayersSideBySide(true);

    addSharedFeatures();
    new RecordStatus(*this);
    new OpenActions(*this);
    new CollectionActions(*this);
    m_setUp = new SetUp(*this);
    new UndoActions(*this);
    new EditActions(*this);
    m_variations = new VariationView(*this);
    connect(m_variations, &VariationView::shown, this, &BoardPlace::changed);
    new TriedMoves(*this);
    new MergeTool(*this);
    new TextFinder(*this);
    new PuzzleSetTool(*this);
    auto* preview = new LinePreview(*this);
    new ReviewMode(*this);
    auto* analysis = new AnalysisMode(*this);
    new PositionTable(*this, *m_variations, *analysis, *new ReachedGames(*this), *preview);
    new BalanceTool(*this, *analysis, *preview);
    new BranchTools(*this, *analysis);
    new SolverTools(*this, *preview);
    connect(&m_model, &GameModel::changed, &shell, &Shell::refresh);
    m_autosave.resume();
}

AnalysePlace::~AnalysePlace()
{
    // Its panels read the model, which goes before a widget's children do.
    delete &side();
    // The history goes before the session does.
    m_session.setTriedBranch([tried = m_history.triedBranch()] { return tried; });
}

void AnalysePlace::keepFinding(const Position& position, Score score, const std::vector<Move>& line)
{
    m_database.keep(discoveryOf(position, {score, line}));
}

std::shared_ptr<Analyst> AnalysePlace::makeAnalyst(const QString& name)
{
    QSettings& settings = shell().settings();
    if (name.isEmpty())
        return std::make_shared<OwnAnalyst>(AnalysisSettings::of(settings));
    auto analyst = std::make_shared<OutsideAnalyst>(name, KnownEngines(settings).path(name),
                                                    AnalysisSettings::of(settings));
    connect(&analyst->client(), &EngineClient::logged, this,
            [this, name](const QString& line, bool isSent) { engineLog().add(name, line, isSent); });
    return analyst;
}

bool AnalysePlace::isStudying() const
{
    return m_variations && m_variations->isStudying();
}

void AnalysePlace::showTable()
{
    m_variations->raise();
}

void AnalysePlace::openFile(const QString& path, std::optional<Variant> variant, const Then& then)
{
    RecordSource source = RecentFiles(shell().settings()).sourceFor(path);
    source.variant = variant.value_or(source.variant);
    open([&] { m_session.open(source); }, then);
}

void AnalysePlace::openEntry(const RecentWork::Entry& entry)
{
    if (entry.draftKey.isEmpty())
        openFile(entry.path);
    else
        open([&] { m_session.openDraft({entry.draftKey, {}, entry.path}); }, {});
}

void AnalysePlace::openText(const QString& text, Variant variant)
{
    open([&] { m_session.openText(text, variant); }, {});
}

void AnalysePlace::openGame(const GameRecord& game, NodeId node, const QString& path, const Then& then)
{
    // The user asked for the game, and may not expect a record to make way.
    const bool holdsOwnWork = m_session.isOpenedRecord() && !keepsMainLine() && !isInFront() &&
                              m_model.record().tree.firstChild(NodeId::Root) != NodeId::None &&
                              !isCopyOf(m_model.record(), game);
    const auto show = [this, game, node, then, name = fileName(),
                       goBack = holdsOwnWork ? m_session.wayBack() : Then()] {
        m_session.cancelOpening();
        if (isFaithfulCopyOf(m_model.record(), game))
            m_model.goTo(counterpartIn(m_model.record(), game, node));
        else
            m_session.openRecord(game, node);
        shell().show(*this);
        if (goBack)
            m_notice.show(tr("“%1” has made way for your game.").arg(name), tr("&Open it again"), goBack);
        if (then)
            then();
    };
    const bool isOpenAlready = keepsMainLine() && isFaithfulCopyOf(m_model.record(), game);
    if (path.isEmpty() || isOpenAlready)
        shell().ifOpen(*this, show);
    else
        open([&] { m_session.open({path}); }, show);
}

void AnalysePlace::openMoves(const std::vector<Move>& moves, Variant variant)
{
    const GameRecord pasted = GameRecord::fromMoves(variant, moves);
    const NodeId end = pasted.tree.endOfLine(NodeId::Root);
    const GameRecord& open = m_model.record();
    if (!m_history.isTrying() || open.variant.size != variant.size || open.hasSetUp(NodeId::Root))
        return openGame(pasted, end, {}, {});

    shell().ifOpen(*this, [&] {
        shell().show(*this);
        m_history.dropTried();
        const NodeId found = m_variations->find(pasted.positionAt(end), moves);
        m_model.goTo(found == NodeId::None ? NodeId::Root : found);
        if (found != NodeId::None)
            return say(tr("This position is in the library."));
        for (const Move move : moves)
            m_history.play(move);
        say(tr("This position is not in the library."));
    });
}

void AnalysePlace::visitGame(const GameRecord& game, NodeId node)
{
    const Then goBack = m_session.wayBack();
    m_session.openRecord(game, node);
    m_variations->raise();
    m_notice.show(tr("This game is from the database, turned to match the board."), tr("Go &back"), goBack);
}

void AnalysePlace::leaveFiledGameAlone()
{
    if (!keepsMainLine())
        return;
    m_session.openRecord(GameRecord(m_model.record()), m_model.currentNode());
    m_notice.show(tr("You are now changing a copy. The game in My games stays as it was played."));
}

void AnalysePlace::setUp(const Position& position)
{
    m_setUp->start(position);
}

void AnalysePlace::open(const std::function<void()>& start, const Then& then)
{
    const auto arrive = [this, then] {
        shell().show(*this);
        if (then && isInFront())
            then();
    };
    shell().ifOpen(*this, [&] {
        start();
        if (m_session.isOpening())
            m_afterOpening = arrive;
        else
            arrive();
    });
}

} // namespace wuzi

#include "ui/analyse/analyse_place.h"

#include "ui/analyse/bench/auto_play.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/branch/branch_tools.h"
#include "ui/analyse/games/reached_games.h"
#include "ui/analyse/lines/line_preview.h"
#include "ui/analyse/opening/opening_table.h"
#include "ui/analyse/record/collection_actions.h"
#include "ui/analyse/record/edit_actions.h"
#include "ui/analyse/record/merge_tool.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/analyse/record/record_status.h"
#include "ui/analyse/record/set_up.h"
#include "ui/analyse/record/tab_strip.h"
#include "ui/analyse/record/text_finder.h"
#include "ui/analyse/record/tried_moves.h"
#include "ui/analyse/record/undo_actions.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/analyse/repertoire/repertoire_tool.h"
#include "ui/analyse/review/batch_review.h"
#include "ui/analyse/review/moments_mode.h"
#include "ui/analyse/review/review_mode.h"
#include "ui/analyse/sets/puzzle_set_tool.h"
#include "ui/analyse/sheet/score_sheet_tool.h"
#include "ui/analyse/solver/balance_tool.h"
#include "ui/analyse/solver/proof_tool.h"
#include "ui/analyse/solver/solver_tools.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/analyse/table/finding_actions.h"
#include "ui/analyse/table/position_table.h"

namespace wuzi {

AnalysePlace::AnalysePlace(Shell& shell, Tabs& tabs, RecentWork& recentWork) : BoardPlace(shell), m_tabs(tabs)
{
    connect(this, &Place::entered, &tabs, &Tabs::showLastFront);
    connect(&model(), &GameModel::changed, this, &BoardPlace::changed);
    connect(&tabs, &Tabs::frontChanged, this, &BoardPlace::documentChanged);
    connect(&tabs, &Tabs::changed, &shell, &Shell::refresh);
    side().setPlayersSideBySide(true);
    auto& bench = *new Workbench(*this, tabs);
    addSharedFeatures(tabs);
    new AutoPlay(*this, tabs, bench);
    auto& overlay = *new Overlay(*this, tabs, bench);

    auto* strip = new TabStrip(*this, tabs);
    addToTop(strip->row());
    auto& variations = *new VariationView(*this, tabs, bench, overlay);
    new RecordStatus(*this, tabs, *strip);
    m_opener = new OpenActions(*this, tabs, variations, recentWork);
    m_batchReview = new BatchReview(*this, tabs);
    new CollectionActions(*this, tabs, *m_batchReview);
    m_setUp = new SetUp(*this, tabs);
    new UndoActions(*this, tabs);
    new EditActions(*this, tabs);
    new TriedMoves(*this, tabs);
    new MergeTool(*this, tabs, bench);
    new TextFinder(*this, tabs, bench);
    auto* sets = new PuzzleSetTool(*this, tabs);
    auto& preview = *new LinePreview(*this, tabs);
    auto* review = new ReviewMode(*this, tabs);
    auto& analysis = *new AnalysisMode(*this, tabs, bench, overlay);
    const auto& table =
        *new PositionTable(*this, tabs,
                           {bench, overlay, variations, analysis, *new ReachedGames(*this, tabs, bench),
                            preview, *new OpeningTable(*this, tabs, analysis, overlay)});
    new ScoreSheetTool(*this, tabs, analysis);
    auto* repertoire = new RepertoireTool(*this, tabs, bench);
    connect(repertoire, &RepertoireTool::trainingWanted, this, &AnalysePlace::trainingWanted);
    connect(repertoire, &RepertoireTool::fileAdopted, this, &AnalysePlace::repertoireAdopted);
    new FindingActions(*this, tabs, analysis);
    new BalanceTool(*this, tabs, bench, overlay, analysis, preview);
    new BranchTools(*this, tabs, bench, analysis, table);
    new SolverTools(*this, tabs, bench, overlay, preview);
    connect(new ProofTool(*this, tabs, bench, overlay, preview, *m_opener), &ProofTool::gameWanted, this,
            &AnalysePlace::gameByProofWanted);

    connect(&variations, &VariationView::shown, this, &BoardPlace::changed);
    connect(sets, &PuzzleSetTool::solvingWanted, this, &AnalysePlace::puzzleSetWanted);
    connect(sets, &PuzzleSetTool::sheetWanted, this, &AnalysePlace::problemSheetWanted);
    connect(review, &ReviewMode::practiceWanted, this, &AnalysePlace::practiceWanted);
    auto* moments = new MomentsMode(*this, tabs);
    connect(review, &ReviewMode::momentsWanted, moments, &MomentsMode::open);
    connect(review, &ReviewMode::closed, moments, &MomentsMode::close);
    connect(moments, &MomentsMode::everyMoveWanted, review, &ReviewMode::showEveryMove);
    connect(moments, &MomentsMode::noneFound, review, &ReviewMode::goToKeyError);
    connect(moments, &MomentsMode::solved, this, &AnalysePlace::momentSolved);
    connect(moments, &MomentsMode::lessonWanted, this, &AnalysePlace::lessonWanted);
    connect(moments, &MomentsMode::playOnWanted, this, &AnalysePlace::playOnWanted);
    connect(moments, &MomentsMode::playAgainWanted, this, &AnalysePlace::playAgainWanted);
    connect(review, &ReviewMode::lessonWanted, this, &AnalysePlace::lessonWanted);
    connect(review, &ReviewMode::gameReviewed, this, &AnalysePlace::gameReviewed);
    connect(m_batchReview, &BatchReview::gameReviewed, this, &AnalysePlace::gameReviewed);
}

} // namespace wuzi

#include "ui/analyse/review_mode.h"

#include "core/game/game_setup.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "ui/analyse/widgets/review_panel.h"
#include "ui/place/board_link.h"

#include <QThread>

namespace wuzi {

ReviewMode::ReviewMode(AnalysePlace& owner, LinePreview& preview) : AnalyseFeature(owner), m_preview(preview)
{
    bind(Command::Review, {[this] { toggle(); },
                           [this] { return model().record().tree.firstChild(NodeId::Root) != NodeId::None; },
                           [this] { return !m_review.moves.empty(); }});
    bind(Command::NextMistake,
         {[this] { goToNextMistake(); }, [this] { return !m_review.mistakes().empty(); }});
    bind(Command::TryAgain,
         {[this] { tryAgain(); }, [this] { return !m_thinker.isRunning() && !ownMistakes().empty(); }});
    owner.boardLink().setRedirect([this](Point point) { return betterMoveAt(point); });

    connect(&model(), &GameModel::gameAboutToBeReplaced, this, &ReviewMode::close);
    connect(&model(), &GameModel::gameStarted, this, [this] {
        m_end = model().record().tree.endOfLine(NodeId::Root);
        if (Review stored = readReview(model().record(), m_end); stored.isComplete()) {
            m_review = std::move(stored);
            showReview();
            side().raisePanel(m_panel);
        }
    });
    connect(&model(), &GameModel::recordChanged, this, &ReviewMode::followRecord);
    connect(&model(), &GameModel::changed, this, &ReviewMode::showReview);
}

void ReviewMode::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    showReview();
}

void ReviewMode::toggle()
{
    // A review that was cancelled is taken up again.
    if (m_thinker.isRunning()) {
        m_thinker.hurry();
        return;
    }
    if (m_review.isComplete()) {
        close();
        return;
    }
    m_end = model().record().tree.endOfLine(model().currentNode());
    m_review = readReview(model().record(), m_end);
    if (m_review.illegal)
        messages().showNotice(StudyWording::earlyEnd(m_review));
    if (!m_review.moves.empty() && !m_review.isComplete())
        run();
    showReview();
    if (m_panel)
        side().raisePanel(m_panel);
}

void ReviewMode::run()
{
    m_job.start(tr("Reviewing the game…"), [this] { m_thinker.hurry(); });
    const ReviewEffort effort{.time = ReviewEffort::usualTime,
                              .threads = std::max(1, QThread::idealThreadCount() - 1)};
    m_thinker.run(
        [review = m_review, effort](const std::stop_token& stop, const auto& report) {
            return reviewGame(review, effort, stop, report);
        },
        [this](const Review& review) { finish(review); },
        [this](const Review& review) {
            m_review = review;
            m_job.setProgress(100 * review.reviewedCount() / static_cast<int>(review.moves.size()));
            showReview();
        });
}

void ReviewMode::finish(const Review& review)
{
    cancel();
    if (review.reviewedCount() == 0) {
        close();
        return;
    }
    history().keep([&](GameRecord& record) { storeReview(record, review); });
    m_review = review;
    // Someone who is looking through the game, or still playing it, is left where they are.
    if (const auto turn = review.turningPoint(); turn && review.isComplete() &&
                                                 model().currentNode() == m_end &&
                                                 model().record().finalOutcome().isOver())
        goToMove(*turn + 1);
    showReview();
    side().raisePanel(m_panel);
    place().say(review.isComplete() ? StudyWording::summary(review)
                                    : tr("The review has stopped. Choose Review again to finish it."));
}

void ReviewMode::cancel()
{
    m_thinker.cancel();
    m_job.end();
}

void ReviewMode::close()
{
    cancel();
    m_review = {};
    showReview();
}

void ReviewMode::followRecord()
{
    if (m_review.moves.empty())
        return;
    m_end = model().record().tree.nearestInTree(m_end);
    const Review stored = readReview(model().record(), m_end);
    const auto isSame = [](const ReviewedMove& one, const ReviewedMove& other) {
        return one.move == other.move && one.before == other.before;
    };
    if (m_thinker.isRunning() && std::ranges::equal(stored.moves, m_review.moves, isSame))
        return;
    cancel();
    m_review = stored.reviewedCount() > 0 ? stored : Review();
}

void ReviewMode::showReview()
{
    const bool isOpen = !m_review.moves.empty();
    shell().refresh();
    if (!isOpen) {
        showMarks(nullptr);
        if (m_panel && m_panel->isAncestorOf(window().focusWidget()))
            board().setFocus();
        side().hidePanel(m_panel);
        return;
    }
    if (!m_panel) {
        m_panel = new ReviewPanel({shell().action(Command::NextMistake), shell().action(Command::TryAgain)},
                                  &side());
        m_preview.serve(m_panel->lines());
        connect(m_panel, &ReviewPanel::movesChosen, this, &ReviewMode::goToMove);
    }
    const GameRecord& record = model().record();
    const int made = movesMade();
    const bool isOnLine = std::ssize(record.movesTo(model().currentNode())) == made;
    side().showPanel(m_panel, tr("Review"));
    // Or the graph would jump from under the pointer at the game's last move.
    side().keepResultBehind(isOnLine ? m_panel : nullptr);
    m_panel->showReview(m_review, record.tree, made, isOnLine);
    showMarks(isOnLine && made > 0 ? &m_review.moves[made - 1] : nullptr);
    if (m_panel->isVisible() && isOnLine && !m_thinker.isRunning())
        board().announce(m_panel->spokenText());
}

void ReviewMode::showMarks(const ReviewedMove* reviewed)
{
    BoardMarks marks;
    if (reviewed && reviewed->findings && isError(reviewed->verdict())) {
        if (!reviewed->move.isPass()) {
            marks << BoardMark{.point = reviewed->move.point(),
                               .text = StudyWording::symbol(reviewed->verdict()),
                               .isAccented = true,
                               .description = StudyWording::verdict(reviewed->verdict())};
        }
        if (const Move better = reviewed->bestMove(); !better.isPass()) {
            marks << BoardMark{.point = better.point(),
                               .shape = BoardMark::Shape::Estimate,
                               .text = "✓",
                               .isAccented = true,
                               .description = tr("better")};
        }
        if (const auto threat = unansweredThreat(*reviewed))
            marks << BoardMark::outline(threat->stones);
    }
    board().setMarks(this, marks);
}

NodeId ReviewMode::betterMoveAt(Point point) const
{
    const auto index = m_review.indexOf(model().currentNode());
    if (!index)
        return NodeId::None;
    const ReviewedMove& reviewed = m_review.moves[*index];
    if (!reviewed.findings || !isError(reviewed.verdict()) || reviewed.bestMove() != point)
        return NodeId::None;
    const GameTree& tree = model().record().tree;
    return tree.findChild(tree.parent(reviewed.node), reviewed.mover(), point);
}

void ReviewMode::goToMove(int movesMade)
{
    if (movesMade == std::ssize(m_review.moves))
        model().goTo(m_end);
    else
        model().goTo(movesMade > 0 ? m_review.moves[movesMade - 1].node : NodeId::Root);
}

void ReviewMode::goToNextMistake()
{
    const std::vector<int> mistakes = m_review.mistakes();
    const auto next = std::ranges::lower_bound(mistakes, movesMade());
    goToMove((next == mistakes.end() ? mistakes.front() : *next) + 1);
    side().raisePanel(m_panel);
}

void ReviewMode::tryAgain()
{
    Puzzles puzzles;
    for (const int index : ownMistakes())
        puzzles.push_back(Puzzle::fromMistake(m_review.moves[index]));
    emit place().practiceWanted(puzzles);
}

int ReviewMode::movesMade() const
{
    const GameTree& tree = model().record().tree;
    for (NodeId node = model().currentNode(); node != NodeId::None; node = tree.parent(node)) {
        if (const auto index = m_review.indexOf(node))
            return *index + 1;
    }
    return 0;
}

std::vector<int> ReviewMode::ownMistakes() const
{
    const GameSetup setup = GameSetup::of(model().record());
    if (setup.black.isHuman() == setup.white.isHuman())
        return m_review.mistakes();
    return m_review.mistakes(setup.black.isHuman() ? Stone::Black : Stone::White);
}

} // namespace wuzi

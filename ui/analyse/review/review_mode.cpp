#include "ui/analyse/review/review_mode.h"

#include "core/client/engine_player.h"
#include "core/game/game_info.h"
#include "core/preparation/analyst.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "ui/analyse/analysts.h"
#include "ui/analyse/review/review_panel.h"
#include "ui/kit/elision.h"
#include "ui/place/board_link.h"
#include "ui/place/engine_menu.h"
#include "ui/place/shape_marks.h"

namespace wuzi {
namespace {

constexpr qsizetype longestName = 32;

} // namespace

ReviewMode::ReviewMode(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    const auto hasMoves = [this] { return model().record().tree.firstChild(NodeId::Root) != NodeId::None; };
    bind(Command::Review, {[this] { toggle(); }, hasMoves, [this] { return !m_review.moves.empty(); }});
    bind(Command::NextMistake, {[this] { goToNextMistake(); }, [this] { return !listedMistakes().empty(); }});
    bind(Command::TryAgain,
         {.run = [this] { tryAgain(); },
          .isPossible =
              [this] {
                  return !m_reviewing.isRunning() && (isOnError() || !m_review.mistakes(viewer()).empty());
              },
          .buttonText = [this] { return isOnError() ? tr("Find a better move") : QString(); }});
    bind(Command::DeeperReview, {[this] { begin(ReviewEffort::deepNodes, knownEngineOfReview()); },
                                 [this] { return !m_review.moves.empty() && !m_reviewing.isRunning(); }});
    bind(Command::ReviewerMenu, {});
    // By way of a command, since from Play the game has to come here first.
    listEngines(*shell().menu(Command::ReviewerMenu), settings(),
                [this](const QString& name) { shell().run(Command::StartReviewer, name); });
    const auto reviewWithEngine = [this](const QString& name) {
        m_end = model().record().tree.endOfLine(model().currentNode());
        begin(ReviewEffort::usualNodes, name);
        if (m_panel)
            side().raisePanel(m_panel);
    };
    bind(Command::StartReviewer, {.isPossible = hasMoves, .runWith = reviewWithEngine});
    bind(Command::ShowMe, {.run = [this] { showMe(); },
                           .isPossible =
                               [this] {
                                   const ReviewedMove* shown = shownMove();
                                   return shown && !shown->assessment->reply.line.empty() &&
                                          (isOnError() || shown->assessment->reply.score.isProven());
                               },
                           .buttonText =
                               [this] {
                                   if (!m_show.isOn())
                                       return QString();
                                   return m_show.hasMore() ? tr("Next stone") : tr("Done");
                               }});
    connect(&m_show, &LineShow::changed, this, [this] {
        // A click would land on a position that is not the one in sight.
        if (m_show.isOn())
            board().setAcceptsPoints(false);
        else
            place().boardLink().showTurn();
        showReview();
    });
    connect(&model(), &GameModel::changed, &m_show, &LineShow::stop);
    connect(&owner, &Place::left, &m_show, &LineShow::stop);
    connect(&side(), &SideColumn::panelRaised, &m_show, &LineShow::stop);
    owner.boardLink().setRedirect([this](Point point) { return betterMoveAt(point); });

    connect(&model(), &GameModel::gameAboutToBeReplaced, this, &ReviewMode::leaveGame);
    connect(&model(), &GameModel::gameStarted, this, [this] {
        m_end = m_endOfGame = model().endOfGame();
        if (Review stored = readReview(model().record(), m_end); stored.isComplete()) {
            m_review = stored.seenWithin(reach());
            showReview();
            side().raisePanel(m_panel);
            if (place().isRefereed())
                QMetaObject::invokeMethod(this, &ReviewMode::present, Qt::QueuedConnection);
        }
    });
    connect(&model(), &GameModel::recordChanged, this, &ReviewMode::followRecord);
    connect(&people(), &People::switched, this, [this] {
        emit closed();
        followRecord();
        showReview();
        // Later, when the new person's progress has taken the place of the old one's.
        if (place().isRefereed())
            QMetaObject::invokeMethod(this, &ReviewMode::present, Qt::QueuedConnection);
    });
    connect(&model(), &GameModel::changed, this, &ReviewMode::showReview);
}

void ReviewMode::leaveGame()
{
    // Later, or what is said of the next game would hide it.
    if (m_reviewing.isRunning())
        QMetaObject::invokeMethod(
            this, [this] { place().say(tr("The review was stopped, since you left its game.")); },
            Qt::QueuedConnection);
    close();
}

void ReviewMode::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    showReview();
}

void ReviewMode::toggle()
{
    if (m_reviewing.isRunning()) {
        m_reviewing.hurry();
        return;
    }
    if (m_review.isComplete() && !m_review.hasUnjudgedSteps()) {
        close();
        return;
    }
    m_end = model().record().tree.endOfLine(model().currentNode());
    m_review = readReview(model().record(), m_end).seenWithin(reach());
    if (m_review.illegal)
        messages().showNotice(StudyWording::earlyEnd(m_review));
    if (!m_review.moves.empty() && (!m_review.isComplete() || m_review.hasUnjudgedSteps()))
        begin(ReviewEffort::usualNodes);
    showReview();
    if (m_panel)
        side().raisePanel(m_panel);
    if (m_review.isComplete() && place().isRefereed())
        present();
}

/// Always from the last move, so that a game gets the same review however often it was stopped.
void ReviewMode::begin(std::uint64_t nodes, const QString& engine)
{
    m_show.stop();
    emit closed();
    m_review = Review::of(model().record(), m_end);
    const auto analyst = engine.isEmpty() ? nullptr : wuzi::makeAnalyst(place(), engine);
    m_reviewing.start(
        [this, review = m_review, nodes, analyst](const TaskRun& run) {
            const std::stop_token stop = run.stop();
            const auto reportReview = [&](const Review& sofar) {
                run(100 * sofar.reviewedCount() / static_cast<int>(sofar.moves.size()));
                run.post([this, sofar] {
                    m_review = sofar.seenWithin(reach());
                    showReview();
                });
            };
            if (!analyst)
                return OutsideReview{reviewGame(review, {.nodes = nodes}, stop, reportReview)};
            const auto depth = static_cast<int>(nodes / ReviewEffort::usualNodes);
            return reviewWith(*analyst, review, depth * ReviewEffort::usualTime, stop, reportReview);
        },
        [this, engine](const OutsideReview& result) {
            if (!result.failure.isEmpty())
                messages().showNotice(tr("%1 has stopped reviewing. %2").arg(engine, result.failure));
            finish(result.review);
        });
    messages().showProgress(m_reviewing, tr("Reviewing the game…"), [this] { m_reviewing.hurry(); });
    showReview();
}

QString ReviewMode::knownEngineOfReview() const
{
    return KnownEngines(settings()).names().contains(m_review.engine()) ? m_review.engine() : QString();
}

void ReviewMode::finish(const Review& review)
{
    if (review.reviewedCount() == 0) {
        close();
        return;
    }
    editor().keep([&](GameRecord& record) { storeReview(record, review); });
    for (const Discovery& discovery : discoveriesOf(review))
        database().keep(discovery);
    // The game may have grown meanwhile.
    const Review stored = readReview(model().record(), m_end);
    m_review = (stored.isOfSameLine(review) ? review : stored).seenWithin(reach());
    const bool isWhole = m_review.isComplete();
    if (isWhole)
        present();
    showReview();
    side().raisePanel(m_panel);
    place().say(isWhole ? StudyWording::summary(m_review) : tr("The review has stopped before the end."));
}

void ReviewMode::present()
{
    if (!m_review.isComplete() || m_end != model().endOfGame())
        return goToKeyError();
    const Review whole = readReview(model().record(), m_end);
    // Also for a stored review, which may have been made while the other player was here.
    emit gameReviewed(model().record(), whole);
    // Moments are of tactics, and would pass over a game that was decided in its opening.
    const std::optional<int> turn = whole.keyError();
    const bool turnedInOpening = turn && whole.moves[*turn].isProtocolMove;
    if (!turnedInOpening && viewer() != Stone::None && whole.isFinished &&
        GameInfo::of(model().record()).start.isValid())
        emit momentsWanted(whole, viewer());
    else
        goToKeyError();
}

void ReviewMode::showEveryMove()
{
    side().raisePanel(m_panel);
    showReview();
}

void ReviewMode::goToKeyError()
{
    const NodeId here = model().currentNode();
    if (m_review.moves.empty() || (here != m_end && here != NodeId::Root) ||
        !model().record().finalOutcome().isOver())
        return;
    const auto turn = m_review.keyError();
    goToMove(turn ? *turn + 1 : static_cast<int>(m_review.moves.size()));
}

void ReviewMode::close()
{
    m_reviewing.cancel();
    m_show.stop();
    emit closed();
    m_review = {};
    showReview();
}

void ReviewMode::followRecord()
{
    // A review says nothing true about one of my games once that has gone on, or taken another way.
    const bool hasGoneOn = std::exchange(m_endOfGame, model().endOfGame()) != model().endOfGame();
    if (m_review.moves.empty())
        return;
    if (hasGoneOn && place().isRefereed())
        return close();
    const GameTree& tree = model().record().tree;
    const NodeId formerEnd = std::exchange(m_end, tree.nearestInTree(m_end));
    if (m_reviewing.isRunning() && Review::of(model().record(), m_end).isOfSameLine(m_review))
        return;
    m_reviewing.cancel();
    // The first moves of a corrected or longer game must not pass for all of it. A variation that has only
    // grown keeps its end, since the review itself adds lines there.
    if (const NodeId end = tree.endOfLine(m_end); m_end != formerEnd || end == tree.endOfLine(NodeId::Root))
        m_end = end;
    const Review stored = readReview(model().record(), m_end);
    if (!stored.isOfSameLine(m_review) || !stored.isComplete())
        emit closed();
    m_review = stored.reviewedCount() > 0 ? stored.seenWithin(reach()) : Review();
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
    if (!m_panel)
        makePanel();
    const GameRecord& record = model().record();
    const int made = movesMade();
    const bool isOnLine = std::ssize(record.movesTo(model().currentNode())) == made;
    side().showPanel(m_panel, tr("Review"));
    // Or the graph would jump from under the pointer at the game's last move.
    side().keepResultBehind(isOnLine ? m_panel : nullptr);
    const auto nameOf = [&](Stone colour) {
        return elidedAfter(GameInfo::of(record).nameOf(colour), longestName);
    };
    m_panel->showReview(m_review, {made, isOnLine, viewer(), nameOf(Stone::Black), nameOf(Stone::White),
                                   place().isRefereed() && !record.finalOutcome().isOver()});
    showMarks(shownMove());
    if (m_panel->isVisible() && isOnLine && !m_reviewing.isRunning())
        board().announce(m_panel->spokenText());
}

void ReviewMode::makePanel()
{
    m_panel = new ReviewPanel(shell(), m_show, &side());
    connect(m_panel, &ReviewPanel::movesChosen, this, &ReviewMode::goToMove);
    connect(m_panel, &ReviewPanel::betterLineWanted, this, [this] { showLine(true); });
    connect(m_panel, &ReviewPanel::lessonWanted, this, &ReviewMode::lessonWanted);
    connect(m_panel, &ReviewPanel::sidesChanged, &shell(), &Shell::refresh);
}

void ReviewMode::showMarks(const ReviewedMove* reviewed)
{
    BoardMarks marks;
    for (const ReviewedStep& step : reviewed ? reviewed->steps : std::vector<ReviewedStep>()) {
        if (isError(verdictOf(step)) && step.judgement->best.size() == 1 &&
            step.judgement->best.front().kind == OpeningAct::Kind::Place)
            marks << BoardMark{.point = step.judgement->best.front().point,
                               .shape = BoardMark::Shape::Estimate,
                               .text = "✓",
                               .isAccented = true,
                               .description = tr("better")};
    }
    if (reviewed && isError(reviewed->verdict())) {
        marks = shapeMarks(reasonForBlame(*reviewed).shapes, model().position().board(),
                           viewer() == Stone::None ? reviewed->mover() : viewer());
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
    }
    board().setMarks(this, marks);
}

void ReviewMode::showMe()
{
    if (!m_show.isOn())
        showLine(isOnError() && reasonForBlame(*shownMove()).isAboutBetterMove());
    else if (m_show.hasMore())
        m_show.step();
    else
        m_show.stop();
}

void ReviewMode::showLine(bool isOfBetterMove)
{
    side().raisePanel(m_panel);
    const ReviewedMove reviewed = *shownMove();
    if (isOfBetterMove)
        m_show.start(reviewed.before, reviewed.assessment->best.line, reviewed.mover());
    else
        m_show.start(model().position(), reviewed.assessment->reply.line,
                     viewer() == Stone::None ? reviewed.mover() : viewer());
}

NodeId ReviewMode::betterMoveAt(Point point) const
{
    const auto index = m_review.indexOf(model().currentNode());
    if (!index)
        return NodeId::None;
    const ReviewedMove& reviewed = m_review.moves[*index];
    if (!reviewed.assessment || !isError(reviewed.verdict()) || reviewed.bestMove() != point)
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
    const std::vector<int> mistakes = listedMistakes();
    const auto next = std::ranges::lower_bound(mistakes, movesMade());
    goToMove((next == mistakes.end() ? mistakes.front() : *next) + 1);
    side().raisePanel(m_panel);
}

/// The move on the board comes first, and then the viewer's other mistakes.
void ReviewMode::tryAgain()
{
    std::vector<int> indices = m_review.mistakes(viewer());
    if (isOnError()) {
        std::erase(indices, movesMade() - 1);
        indices.insert(indices.begin(), movesMade() - 1);
    }
    Puzzles puzzles;
    for (const int index : indices)
        puzzles.push_back(Puzzle::fromMistake(m_review, index));
    emit practiceWanted(puzzles);
}

int ReviewMode::movesMade() const
{
    if (m_review.moves.empty())
        return 0;
    const GameTree& tree = model().record().tree;
    for (NodeId node = model().currentNode(); node != NodeId::None; node = tree.parent(node)) {
        if (const auto index = m_review.indexOf(node))
            return *index + 1;
    }
    return 0;
}

const ReviewedMove* ReviewMode::shownMove() const
{
    const int made = movesMade();
    const bool isOnLine = made > 0 && std::ssize(model().record().movesTo(model().currentNode())) == made;
    return isOnLine && m_review.moves[made - 1].assessment ? &m_review.moves[made - 1] : nullptr;
}

bool ReviewMode::isOnError() const
{
    return shownMove() && isError(shownMove()->verdict());
}

Stone ReviewMode::viewer() const
{
    const GameInfo info = GameInfo::of(model().record());
    return info.start.isValid() ? people().ownColourIn(info) : info.loneHuman();
}

std::vector<int> ReviewMode::listedMistakes() const
{
    const Stone colour = m_panel && m_panel->includesOpponent() ? Stone::None : viewer();
    std::vector<int> mistakes = m_review.mistakesWithSteps(colour);
    // The key error may be a slighter one, and is still worth a stop.
    if (const auto turn = m_review.keyError(); turn && mistakes.empty() && m_review.isComplete())
        mistakes.push_back(*turn);
    return mistakes;
}

} // namespace wuzi

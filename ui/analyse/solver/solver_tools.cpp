#include "ui/analyse/solver/solver_tools.h"

#include "core/preparation/analyst.h"
#include "core/proof/proof_record.h"
#include "core/prover/prover.h"
#include "core/record/move_text.h"
#include "core/study/reason_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/kit/widget_style.h"
#include "ui/place/shape_marks.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace wuzi {
namespace {

constexpr SolveLimits questionLimits{.time = std::chrono::seconds{10}};
constexpr std::uint64_t nodesPerDefence = 1'000'000;

Score scoreOf(const Solution& solution, int plies)
{
    return solution.kind == Solution::Kind::Win ? Score::winIn(plies) : Score::lossIn(plies);
}

std::vector<Move> lineThrough(const Defence& resistance)
{
    std::vector<Move> line = resistance.line;
    line.insert(line.begin(), resistance.move);
    return line;
}

/// Its first move and the shape that decides. The whole line is in the list.
BoardMarks marksOfWin(const Position& position, const std::vector<Move>& line)
{
    return shapeMarks(planOf(position, line).shapes, position.board(), Stone::None) +
           BoardMark::ghosts(std::span(line).first(1), position.toMove());
}

} // namespace

SolverTools::SolverTools(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay,
                         LinePreview& preview)
    : AnalyseFeature(owner, tabs), m_bench(bench), m_overlay(overlay), m_preview(preview)
{
    const auto isOpen = [this] { return !model().position().outcome().isOver(); };
    bind(Command::FindWin, {[this] { findWin(WinBy::AnyMeans); }, isOpen});
    bind(Command::FindWinByFours, {[this] { findWin(WinBy::Fours); }, isOpen});
    bind(Command::Prove,
         {.run = [this] { m_proof ? addProof() : prove(); },
          .isPossible = isOpen,
          .text = [this] { return m_proof ? tr("Add the &proof to the record") : QString(); }});
    bind(Command::FindThreat, {[this] { showThreat(); }, isOpen});
    bind(Command::FindDefences, {[this] { showDefences(); }, isOpen});
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, &SolverTools::dismiss);
    connect(&model(), &GameModel::changed, this, [this] {
        if (model().position() != m_asked || m_isProofAdded)
            dismiss();
    });
    board().installEventFilter(this);
}

bool SolverTools::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && static_cast<const QKeyEvent&>(*event).key() == Qt::Key_Escape &&
        !m_solving.isRunning())
        dismiss();
    return false;
}

void SolverTools::updateTexts()
{
    if (m_word)
        showReply(m_word);
}

void SolverTools::dismiss()
{
    m_word = {};
    m_proof.reset();
    m_isProofAdded = false;
    m_solving.cancel();
    if (!m_panel)
        return;
    if (m_lines->hasFocus())
        board().setFocus();
    m_overlay.showAnswer(this, {});
    m_bench.hideTool(m_panel);
}

template <typename Work, typename Done>
void SolverTools::ask(const QString& text, const Work& work, const Done& done)
{
    dismiss();
    m_asked = model().position();
    m_solving.start(
        [=, position = m_asked](const TaskRun& run) {
            return [done, answer = work(position, run)] { done(answer); };
        },
        [](const std::function<void()>& showAnswer) { showAnswer(); });
    // Cancelling still shows what has been found.
    messages().showProgress(m_solving, text, [this] { m_solving.hurry(); });
}

void SolverTools::findWin(WinBy means)
{
    ask(
        tr("Looking for a forced win…"),
        [this, means](const Position& position, const TaskRun& run) {
            return findShortestWin(position, means, questionLimits, run.stop(), [&](const ForcedWin& first) {
                run.post([this, first] { finish([this, first] { return winReply(first); }); });
            });
        },
        [this](const ForcedWin& win) {
            database().keep(discoveryOf(m_asked, {Score::winIn(win.plies), win.line}));
            finish([this, win] { return winReply(win); });
        });
}

void SolverTools::showThreat()
{
    ask(
        tr("Looking for the threat…"),
        [](const Position& position, const std::stop_token& stop) {
            return findThreat(position, questionLimits, stop);
        },
        [this](const ForcedWin& threat) { finish([this, threat] { return threatReply(threat); }); });
}

void SolverTools::prove()
{
    ask(
        tr("Proving the position…"),
        [](const Position& position, const std::stop_token& stop) {
            const Solution quick = solveShortest(position, WinBy::AnyMeans, questionLimits, stop);
            return quick.kind == Solution::Kind::Unknown ? solve(position, WinBy::AnyMeans, {}, stop) : quick;
        },
        [this](const Solution& solution) {
            if (solution.line.empty())
                return finish([] { return Reply{tr("No forced win was found for either side.")}; });
            database().keep(discoveryOf(m_asked, {scoreOf(solution, solution.plies), solution.line}));
            finish([this, solution] { return provenReply(solution, solution.plies, solution.line, {}); });
            buildProof(solution);
        });
}

/// The verdict stays in view meanwhile. A proof can be far larger than the record, so it is added only on
/// request.
void SolverTools::buildProof(const Solution& solution)
{
    const auto show = [this, solution](const std::optional<GameRecord>& tree, int plies) {
        m_proof = tree;
        const bool isShorter = tree && plies <= solution.plies;
        const std::vector<Move> line = isShorter ? tree->mainLine() : solution.line;
        if (isShorter)
            database().keep(discoveryOf(m_asked, {scoreOf(solution, plies), line}));
        showReply([=, this, moves = tree ? tree->tree.moveCount() : 0] {
            QString remark =
                m_proof ? tr("Moves in its whole proof: %L1.").arg(moves)
                        : tr("The proof is in the record: any reply that it leaves out loses to fours.");
            if (moves == 0)
                remark = tr("Its whole proof was stopped, or has more than %L1 moves.").arg(mostProofMoves);
            else if (winnersMoves(plies) > winnersMoves(solution.plies))
                remark = StudyWording::sentences(
                    remark, tr("That proof goes another way, and takes up to %1.").arg(winnersMoves(plies)));
            return provenReply(solution, isShorter ? plies : solution.plies, line, remark);
        });
        if (tree)
            sayReply();
    };
    const bool isWin = solution.kind == Solution::Kind::Win;
    Prover prover{{GameRecord::fromPosition(m_asked), isWin ? m_asked.toMove() : opponent(m_asked.toMove())}};
    if (isWin && !solution.line.front().isPass())
        prover.firstMove = solution.line.front().point();
    m_solving.start(
        [show, prover](const TaskRun& run) {
            const std::shared_ptr<const Proof> proof =
                prover.run(run.stop(), [&](const ProofProgress& progress) { run(progress.percent()); }).proof;
            return [show, tree = proof ? proofAsRecord(ProofWalk(*proof), run.stop()) : std::nullopt,
                    plies = proof ? proof->plies() : 0] { show(tree, plies); };
        },
        [](const std::function<void()>& showAnswer) { showAnswer(); });
    messages().showProgress(m_solving, tr("Writing out the proof…"), [this] { m_solving.hurry(); });
}

void SolverTools::addProof()
{
    const bool keepsTriedMoves = editor().hasTriedMoves();
    editor().change(tr("adding a proof"),
                    [proof = std::exchange(m_proof, std::nullopt), node = model().currentNode()](
                        GameRecord& record) { wuzi::addProof(record, node, *proof); });
    if (m_word)
        showReply(m_word);
    m_isProofAdded = true;
    place().say(StudyWording::sentences(
        tr("The proof is in the record: any reply that it leaves out loses to fours."),
        keepsTriedMoves ? tr("The moves that you tried on the way here were added too.") : QString()));
}

SolverTools::Reply SolverTools::provenReply(const Solution& solution, int plies,
                                            const std::vector<Move>& line, const QString& remark) const
{
    const QString verdict = tr("%1.").arg(StudyWording::proven(scoreOf(solution, plies), m_asked.toMove()));
    return {StudyWording::sentences(verdict, remark),
            {{StudyWording::line(line), model().currentNode(), line, true}}};
}

void SolverTools::showDefences()
{
    ask(
        tr("Trying every defence…"),
        [this](const Position& position, const TaskRun& run) {
            const std::stop_token stop = run.stop();
            const ForcedWin threat = findThreat(position, questionLimits, stop);
            const auto tell = [&](const Defences& soFar, int percent) {
                run(percent);
                run.post([this, soFar] { showDefencesSoFar(soFar); });
            };
            return std::pair(threat, threat.line.empty() ? Defences()
                                                         : examineDefences(position, threat.line,
                                                                           nodesPerDefence, stop, tell));
        },
        [this](const std::pair<ForcedWin, Defences>& found) {
            finish([this, found] {
                return found.second.empty() ? threatReply(found.first) : defencesReply(found.second);
            });
        });
}

void SolverTools::showDefencesSoFar(const Defences& tried)
{
    const bool isFirst = !m_word;
    showReply([this, tried] { return defencesReply(tried); });
    if (isFirst)
        m_bench.raiseTool(m_panel);
}

SolverTools::Reply SolverTools::winReply(const ForcedWin& win) const
{
    const QString mover = Wording::colour(m_asked.toMove());
    if (win.line.empty() && !win.isRuledOut)
        return {tr("No forced win for %1 was found in the time. There may still be one.").arg(mover)};
    if (win.line.empty())
        return {(win.means == WinBy::Fours ? tr("%1 has no win by fours.")
                                           : tr("%1 has no win, and is lost by force."))
                    .arg(mover)};
    const QString verdict = (win.isShortest ? tr("%1 wins %2. No win is shorter.") : tr("%1 wins %2."))
                                .arg(mover, StudyWording::wayToWin(prospectOf(win)));
    return {StudyWording::sentences(verdict, ReasonWording::restOfPlan(m_asked, win.line)),
            {{StudyWording::line(win.line), model().currentNode(), win.line, true}},
            marksOfWin(m_asked, win.line)};
}

SolverTools::Reply SolverTools::threatReply(const ForcedWin& threat) const
{
    const Stone attacker = opponent(m_asked.toMove());
    const QString name = Wording::colour(attacker);
    if (threat.line.empty())
        return {(threat.isRuledOut
                     ? tr("%1 threatens no win with fours and threes. A quieter one is not ruled out.")
                     : tr("No threat by %1 was found in the time. There may still be one."))
                    .arg(name)};
    return {tr("%1 threatens to win %2.").arg(name, StudyWording::wayToWin(prospectOf(threat))) + "\n\n" +
                StudyWording::line(threat.line),
            {},
            marksOfWin(withTurn(m_asked, attacker), threat.line)};
}

SolverTools::Reply SolverTools::defencesReply(const Defences& tried) const
{
    using enum Defence::Standing;
    Reply reply;
    const auto list = [&](Defence::Standing standing, const QString& text, const BoardMark& look) {
        for (const Defence& each : tried) {
            if (each.standing != standing)
                continue;
            reply.lines.push_back({text.arg(toQString(each.move)), model().currentNode(), lineThrough(each),
                                   standing == Holds});
            reply.marks << look;
            reply.marks.last().point = each.move.point();
            reply.marks.last().description = reply.lines.back().text;
        }
    };
    list(Holds, tr("%1 holds"), {.shape = BoardMark::Shape::Proof, .text = "✓", .isAccented = true});
    list(NoQuickLoss, tr("%1: no quick loss"), {.shape = BoardMark::Shape::Ring});
    list(Delays, tr("%1 only delays"), {.shape = BoardMark::Shape::Triangle});
    list(Unsettled, tr("%1 is not settled"), {.shape = BoardMark::Shape::Estimate, .text = "?"});

    // The most stubborn of the failures are the ones that a player would try.
    Defences failing = tried;
    std::erase_if(failing, [](const Defence& each) { return each.standing != Loses; });
    std::ranges::stable_sort(failing, std::greater(), &Defence::plies);
    for (const Defence& each : failing) {
        if (each.plies > failing.back().plies || reply.lines.empty()) {
            reply.lines.push_back(
                {tr("%1 loses within %2").arg(toQString(each.move)).arg(winnersMoves(each.plies)),
                 model().currentNode(), lineThrough(each)});
        }
    }

    const auto addSentence = [&](Defence::Standing standing, const QString& sentence) {
        if (const std::vector<Move> moves = movesThat(standing, tried); !moves.empty())
            reply.sentence =
                StudyWording::sentences(reply.sentence, sentence.arg(StudyWording::alternatives(moves)));
    };
    addSentence(Holds, tr("After %1, the full search finds no loss."));
    addSentence(NoQuickLoss, tr("After %1 there is no quick loss, but the game may be lost all the same."));
    addSentence(Unsettled, tr("What follows %1 is not settled."));
    if (reply.sentence.isEmpty())
        addSentence(Delays, tr("Every move loses but a four at %1, which leaves the threat standing."));
    if (reply.sentence.isEmpty())
        reply.sentence = tr("There is no defence.");
    return reply;
}

void SolverTools::finish(std::function<Reply()> word)
{
    showReply(std::move(word));
    m_bench.raiseTool(m_panel);
    sayReply();
}

void SolverTools::sayReply()
{
    place().say(m_sentence->text().section(u'\n', 0, 0));
}

void SolverTools::showReply(std::function<Reply()> word)
{
    m_word = std::move(word);
    const Reply reply = m_word();
    if (!m_panel) {
        m_panel = new QWidget(&side());
        m_sentence = plainLabel(m_panel, TextSize::Small);
        m_lines = new LineList(m_panel);
        m_preview.serve(*m_lines);
        auto* layout = new QVBoxLayout(m_panel);
        layout->setContentsMargins(0, 8, 0, 0);
        layout->addWidget(m_sentence);
        m_addButton = makeButton(Command::Prove);
        m_addButton->setObjectName("addProof");
        setTextSize(m_addButton, TextSize::Small);
        layout->addWidget(m_addButton);
        layout->addWidget(m_lines, 1);
        layout->addStretch(0);
    }
    m_sentence->setText(reply.sentence);
    m_addButton->setVisible(m_proof.has_value());
    shell().refresh();
    m_lines->setAccessibleName(tr("Lines"));
    m_lines->setLines(reply.lines);
    m_lines->setVisible(!reply.lines.empty());
    m_overlay.showAnswer(this, reply.marks);
    m_bench.showTool(m_panel, tr("Solver"));
}

} // namespace wuzi

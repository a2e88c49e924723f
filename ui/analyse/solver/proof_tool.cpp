#include "ui/analyse/solver/proof_tool.h"

#include "core/checker/proof_check.h"
#include "core/proof/proof_file.h"
#include "core/proof/proof_record.h"
#include "core/prover/prover.h"
#include "core/record/move_text.h"
#include "core/study/forced_wins.h"
#include "core/study/study_wording.h"
#include "core/support/replacement.h"
#include "core/text/wording.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/kit/file_dialogs.h"
#include "ui/kit/widget_style.h"
#include "ui/place/recent_files.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace wuzi {
namespace {

void takeStep(const std::function<void()>& step)
{
    step();
}

} // namespace

ProofTool::ProofTool(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay, LinePreview& preview,
                     OpenActions& opener)
    : AnalyseFeature(owner, tabs), m_bench(bench), m_overlay(overlay), m_preview(preview), m_opener(opener)
{
    const auto askForProof = [this] {
        askForFile(
            &window(),
            {tr("Name the proof, or choose one to go on with"),
             RecentFiles(settings()).folder(),
             {tr("Proofs (*.wzproof)")},
             FileQuestion::Wanted::FileToAddTo},
            [this](const QString& path) { prove(ProofFile::hasExtension(path) ? path : path + ".wzproof"); });
    };
    const auto isOnProof = [this] { return m_walk && m_isChecked && !m_walk->position().outcome().isOver(); };
    bind(Command::ProveToFile,
         {askForProof, [this] { return !m_proving.isRunning() && !model().position().outcome().isOver(); }});
    bind(Command::CopyProofBranch, {.run = [this] { copyBranch(); },
                                    .isPossible = isOnProof,
                                    .buttonText = [] { return tr("Copy this branch"); }});
    bind(Command::PlayProof,
         {[this] { emit gameWanted(m_proof, model().record().lineTo(model().currentNode()), m_name); },
          [this, isOnProof] { return isOnProof() && model().record().variant.isPlayable(); }});
    bind(Command::CloseProof, {[this] { close(); }, [this] { return m_proof != nullptr; }});
    connect(&opener, &OpenActions::proofWanted, this, &ProofTool::open);
    connect(&model(), &GameModel::changed, this, &ProofTool::show);
    connect(&model(), &GameModel::changed, this, [this] {
        if (model().position() != m_copiedFrom)
            m_copying.cancel();
    });
}

void ProofTool::updateTexts()
{
    show();
}

void ProofTool::open(const QString& path)
{
    m_reading.start(
        [this, path](const TaskRun& run) -> std::function<void()> {
            ProofFile::Reading reading = ProofFile::read(path, run);
            if (const QString why = reading.whyUnusable(); !why.isEmpty())
                return [this, path, why] {
                    messages().showNotice(tr("%1: %2").arg(QFileInfo(path).fileName(), why));
                };
            return [this, path, proof = std::make_shared<const Proof>(std::move(reading.proof))] {
                adopt(proof, path);
            };
        },
        takeStep);
    messages().showProgress(m_reading, tr("Opening %1…").arg(QFileInfo(path).fileName()));
}

void ProofTool::prove(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const auto notice = [this, name](const QString& text) -> std::function<void()> {
        return [this, name, text] { messages().showNotice(tr("%1: %2").arg(name, text)); };
    };
    m_proving.start(
        [=, this,
         line = model().record().lineTo(model().currentNode())](const TaskRun& run) -> std::function<void()> {
            Prover prover{.claim = {line}, .path = path};
            const Position start = prover.claim.start();
            Stone& winner = prover.claim.winner;
            winner = Prover::winnerInFile(path, start);
            if (winner == Stone::None && !refusalToReplace(path, {}).isEmpty())
                return notice(tr(
                    "That file holds something other than a proof of this position. Choose another name."));
            if (winner == Stone::None)
                winner = Prover::likelyWinner(start, run.stop());
            // A search that was cut short knows nothing about who is ahead.
            if (run.stop().stop_requested())
                return [] {};
            if (winner == Stone::None)
                return notice(tr("Neither side is far enough ahead here to prove a win."));
            const Prover::Outcome outcome =
                prover.run(run.stop(), [&](const ProofProgress& progress) { run(progress.percent()); });
            if (!outcome.error.isEmpty())
                return notice(outcome.error);
            if (outcome.path != path)
                return notice(workGoesBeside(name, QFileInfo(outcome.path).fileName()));
            if (!outcome.proof)
                return notice(
                    StudyWording::sentences(tr("The proof is not finished, and the work so far is kept."),
                                            Prover::sentence(outcome.progress)));
            return [this, path, name, proof = outcome.proof] {
                messages().showOffer(
                    [name] {
                        return OfferWords{tr("The finished proof is in %1.").arg(name), tr("&Open it")};
                    },
                    [=, this] { adopt(proof, path); });
            };
        },
        takeStep);
    messages().showProgress(m_proving, tr("Proving into %1…").arg(name), [this] { m_proving.hurry(); });
}

/// A file can say anything, so it is checked meanwhile, and nothing is taken from it until then.
void ProofTool::adopt(const std::shared_ptr<const Proof>& proof, const QString& path)
{
    m_reading.cancel();
    close();
    const GameRecord& line = proof->claim.line;
    m_opener.openRecord(line, line.tree.endOfLine(NodeId::Root), [=, this] {
        document().setBrowsing(true);
        m_proof = proof;
        m_name = QFileInfo(path).fileName();
        show();
        m_bench.raiseTool(m_panel);
        m_checking.start(
            [this, proof](const TaskRun& run) {
                return [this, check = ProofCheck::of(*proof, run)] {
                    m_isChecked = check.isValid();
                    m_isChecked ? show() : close();
                    if (m_isChecked)
                        messages().say(check.sentence());
                    else
                        messages().showNotice(tr("%1: %2").arg(m_name, check.sentence()));
                };
            },
            takeStep);
        messages().showProgress(m_checking, tr("Checking %1…").arg(m_name), [this] { close(); });
    });
}

void ProofTool::close()
{
    m_checking.cancel();
    m_copying.cancel();
    m_walk.reset();
    m_proof.reset();
    m_isChecked = false;
    if (!m_panel)
        return;
    if (m_panel->isAncestorOf(window().focusWidget()))
        board().setFocus();
    m_overlay.showAnswer(this, {});
    m_bench.hideTool(m_panel);
    shell().refresh();
}

void ProofTool::copyBranch()
{
    m_copiedFrom = model().position();
    m_copying.start(
        [proof = m_proof, walk = *m_walk](const std::stop_token& stop) { return proofAsRecord(walk, stop); },
        [this](const std::optional<GameRecord>& branch) {
            if (!branch)
                return messages().showNotice(
                    tr("This branch has more than %L1 moves. Go a few moves further, and copy from there.")
                        .arg(mostProofMoves));
            editor().change(tr("adding a proof"), [branch, node = model().currentNode()](GameRecord& record) {
                addProof(record, node, *branch);
            });
            place().say(tr("The branch is in the record: any reply that it leaves out loses to fours."));
        });
    messages().showProgress(m_copying, tr("Copying the branch…"));
}

void ProofTool::makePanel()
{
    m_panel = new QWidget(&side());
    m_sentence = plainLabel(m_panel, TextSize::Small);
    m_sentence->setObjectName("proofSentence");
    m_lines = new LineList(m_panel);
    m_lines->setObjectName("proofLines");
    m_preview.serve(*m_lines);
    auto* layout = new QVBoxLayout(m_panel);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_sentence);
    layout->addWidget(m_lines, 1);
    for (const Command command : {Command::CopyProofBranch, Command::PlayProof, Command::CloseProof}) {
        QPushButton* button = makeButton(command);
        setTextSize(button, TextSize::Small);
        layout->addWidget(button);
    }
}

void ProofTool::show()
{
    if (!m_proof)
        return;
    if (!m_panel)
        makePanel();
    const NodeId node = model().currentNode();
    const bool wasOnProof = m_walk.has_value();
    m_walk = ProofWalk::along(*m_proof, model().record(), node);
    const QString winner = Wording::colour(m_proof->claim.winner);
    QString sentence = m_proof->claim.hasSetUpStones()
                           ? tr("This position is not part of the proof, which begins with set-up stones.")
                           : tr("This position is not part of the proof, which begins here: %1 (%2).")
                                 .arg(toQString(m_proof->claim.line.mainLine()),
                                      Wording::variant(m_proof->claim.line.variant));
    m_lines->setLines({});
    if (m_walk && m_walk->position().outcome().isOver()) {
        sentence = Wording::resultWithEnding(m_walk->position().outcome());
        m_overlay.showAnswer(this, {});
    } else if (m_walk) {
        sentence = tr("%1 wins within %2.").arg(winner).arg(winnersMoves(m_walk->plies()));
        const std::optional<Point> move = m_walk->isWinnersTurn() ? m_walk->winningMove() : std::nullopt;
        if (move) {
            m_lines->setLines({{StudyWording::line(m_walk->mainLine()), node, m_walk->mainLine(), true}});
            m_overlay.showAnswer(this, {{.point = *move,
                                         .shape = BoardMark::Shape::Proof,
                                         .text = QString::number(winnersMoves(m_walk->plies())),
                                         .isAccented = true,
                                         .description = sentence}});
        } else {
            showDefences();
        }
    } else if (wasOnProof) {
        m_overlay.showAnswer(this, {});
    }
    m_sentence->setText(printable(m_name) + u'\n' +
                        (m_isChecked ? sentence : tr("Not checked yet: %1").arg(sentence)));
    m_lines->setAccessibleName(tr("Lines"));
    m_bench.showTool(m_panel, tr("Proof"));
    shell().refresh();
}

/// The replies that last no longer than doing nothing would cover the board, and share one row.
void ProofTool::showDefences()
{
    const std::vector<ProofWalk::Defence> defences =
        m_walk->isWinnersTurn() ? std::vector<ProofWalk::Defence>() : m_walk->defences();
    std::vector<OfferedLine> lines;
    BoardMarks marks;
    const int rest = m_walk->pliesAgainstFarReplies();
    for (const auto& [move, plies, isByFours] : defences) {
        if (plies <= rest) {
            lines.push_back({tr("Any other move loses within %1").arg(winnersMoves(plies)),
                             model().currentNode(),
                             {move}});
            break;
        }
        lines.push_back({tr("%1 loses within %2").arg(toQString(move)).arg(winnersMoves(plies)),
                         model().currentNode(),
                         {move}});
        if (!move.isPass())
            marks << BoardMark{.point = move.point(),
                               .text = QString::number(winnersMoves(plies)),
                               .isAccented = lines.size() == 1,
                               .description = lines.back().text};
    }
    m_lines->setLines(lines);
    m_overlay.showAnswer(this, marks);
}

} // namespace wuzi

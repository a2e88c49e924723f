#include "ui/analyse/solver_tools.h"

#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace wuzi {
namespace {

constexpr SolveLimits questionLimits{.time = std::chrono::seconds{10}};
constexpr std::uint64_t nodesPerDefence = 500'000;

std::vector<Move> lineThrough(const Resistance& resistance)
{
    std::vector<Move> line = resistance.line;
    line.insert(line.begin(), resistance.move);
    return line;
}

} // namespace

SolverTools::SolverTools(AnalysePlace& owner, LinePreview& preview)
    : AnalyseFeature(owner), m_preview(preview)
{
    const auto isOpen = [this] { return !model().position().outcome().isOver(); };
    bind(Command::FindWin, {[this] { findWin(WinBy::Threats); }, isOpen});
    bind(Command::FindWinByFours, {[this] { findWin(WinBy::Fours); }, isOpen});
    bind(Command::FindThreat, {[this] { showThreat(); }, isOpen});
    bind(Command::FindDefences, {[this] { showDefences(); }, isOpen});
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, &SolverTools::dismiss);
    connect(&model(), &GameModel::changed, this, [this] {
        if (model().position() != m_asked)
            dismiss();
    });
    board().installEventFilter(this);
}

bool SolverTools::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && static_cast<const QKeyEvent&>(*event).key() == Qt::Key_Escape &&
        !m_thinker.isRunning())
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
    m_thinker.cancel();
    m_job.end();
    if (!m_panel)
        return;
    if (m_lines->hasFocus())
        board().setFocus();
    board().setMarks(this, {});
    side().hidePanel(m_panel);
}

void SolverTools::findWin(WinBy means)
{
    startWork(tr("Looking for a forced win…"));
    m_thinker.run(
        [position = m_asked, means](const std::stop_token& stop) {
            return findForcedWin(position, means, questionLimits, stop);
        },
        [this](const ForcedWin& win) { showReply([this, win] { return winReply(win); }); });
}

void SolverTools::showThreat()
{
    startWork(tr("Looking for the threat…"));
    m_thinker.run(
        [position = m_asked](const std::stop_token& stop) {
            return findThreat(position, questionLimits, stop);
        },
        [this](const ForcedWin& threat) { showReply([this, threat] { return threatReply(threat); }); });
}

void SolverTools::showDefences()
{
    startWork(tr("Trying every defence…"));
    m_thinker.run(
        [position = m_asked](const std::stop_token& stop, const auto& report) {
            const ForcedWin threat = findThreat(position, questionLimits, stop);
            const DefenceSearch search{.nodes = nodesPerDefence, .likely = threat.line, .onProgress = report};
            return std::pair(threat, threat.line.empty() ? std::vector<Resistance>()
                                                         : tryEveryDefence(position, search, stop));
        },
        [this](const std::pair<ForcedWin, std::vector<Resistance>>& found) {
            showReply([this, found] {
                return found.second.empty() ? threatReply(found.first) : defencesReply(found.second);
            });
        },
        [this](int percent) { m_job.setProgress(percent); });
}

void SolverTools::startWork(const QString& text)
{
    dismiss();
    m_asked = model().position();
    // Cancelling still shows what has been found.
    m_job.start(text, [this] { m_thinker.hurry(); });
}

SolverTools::Reply SolverTools::winReply(const ForcedWin& win) const
{
    const QString mover = Wording::colour(m_asked.toMove());
    if (win.line.empty() && !win.isRuledOut)
        return {tr("No forced win for %1 was found in the time. There may still be one.").arg(mover)};
    if (win.line.empty())
        return {(win.means == WinBy::Fours ? tr("%1 has no win by fours.")
                                           : tr("%1 has no win by fours or threats."))
                    .arg(mover)};
    return {tr("%1 wins %2.").arg(mover, StudyWording::wayToWin(prospectOf(win))),
            {{StudyWording::line(win.line), model().currentNode(), win.line, true}},
            BoardMark::ghosts(win.line, m_asked.toMove())};
}

SolverTools::Reply SolverTools::threatReply(const ForcedWin& threat) const
{
    const Stone attacker = opponent(m_asked.toMove());
    const QString name = Wording::colour(attacker);
    if (threat.line.empty())
        return {(threat.isRuledOut ? tr("%1 threatens no win by fours or threats.")
                                   : tr("No threat by %1 was found in the time. There may still be one."))
                    .arg(name)};
    return {tr("%1 threatens to win %2.").arg(name, StudyWording::wayToWin(prospectOf(threat))) + "\n\n" +
                StudyWording::line(threat.line),
            {},
            BoardMark::ghosts(threat.line, attacker)};
}

SolverTools::Reply SolverTools::defencesReply(const std::vector<Resistance>& tried) const
{
    using enum Resistance::Result;
    Reply reply;
    const auto list = [&](Resistance::Result result, const QString& text, const BoardMark& look) {
        for (const Resistance& each : tried) {
            if (each.result != result)
                continue;
            reply.lines.push_back(
                {text.arg(toQString(each.move)), model().currentNode(), lineThrough(each), result == Holds});
            reply.marks << look;
            reply.marks.last().point = each.move.point();
            reply.marks.last().description = reply.lines.back().text;
        }
    };
    list(Holds, tr("%1 holds"), {.shape = BoardMark::Shape::Proof, .text = "✓", .isAccented = true});
    list(Delays, tr("%1 only delays"), {.shape = BoardMark::Shape::Triangle});
    list(Unknown, tr("%1 is not settled"), {.shape = BoardMark::Shape::Estimate, .text = "?"});

    // The most stubborn of the failures are the ones that a player would try.
    std::vector<Resistance> failing = tried;
    std::erase_if(failing, [](const Resistance& each) { return each.result != Fails; });
    std::ranges::stable_sort(failing, std::greater(),
                             [](const Resistance& each) { return each.line.size(); });
    for (const Resistance& each : failing) {
        if (each.line.size() > failing.back().line.size() || reply.lines.empty()) {
            reply.lines.push_back(
                {tr("%1 loses to %2").arg(toQString(each.move), StudyWording::line(each.line)),
                 model().currentNode(), lineThrough(each)});
        }
    }

    const std::vector<Move> holding = movesThat(Holds, tried);
    const bool isSettled = movesThat(Unknown, tried).empty();
    if (holding.empty() && isSettled)
        reply.sentence = tr("There is no defence.");
    if (!holding.empty())
        reply.sentence =
            tr("After %1, %2 has no win by fours or threats.")
                .arg(StudyWording::alternatives(holding), Wording::colour(opponent(m_asked.toMove())));
    if (!isSettled)
        reply.sentence = StudyWording::sentences(reply.sentence, tr("The points marked ? are not settled."));
    return reply;
}

void SolverTools::showReply(std::function<Reply()> word)
{
    m_word = std::move(word);
    const Reply reply = m_word();
    m_job.end();
    if (!m_panel) {
        m_panel = new QWidget(&side());
        m_sentence = plainLabel(m_panel);
        m_lines = new LineList(m_panel);
        m_preview.serve(*m_lines);
        auto* layout = new QVBoxLayout(m_panel);
        layout->setContentsMargins(0, 8, 0, 0);
        layout->addWidget(m_sentence);
        layout->addWidget(m_lines);
        layout->addStretch(1);
    }
    m_sentence->setText(reply.sentence);
    m_lines->setAccessibleName(tr("Lines"));
    m_lines->setLines(reply.lines);
    m_lines->setVisible(!reply.lines.empty());
    board().setMarks(this, reply.marks);
    side().showPanel(m_panel, tr("Solver"));
    side().raisePanel(m_panel);
    place().say(reply.sentence.section(u'\n', 0, 0));
}

} // namespace wuzi

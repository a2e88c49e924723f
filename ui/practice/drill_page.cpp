#include "ui/practice/drill_page.h"

#include "core/game/opening_wording.h"
#include "core/record/move_text.h"
#include "core/repertoire/repertoire_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/board/board_widget.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QShortcut>
#include <QSpinBox>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds replyPause{400};
constexpr std::array choiceKinds{OpeningAct::Kind::Stay, OpeningAct::Kind::Swap,
                                 OpeningAct::Kind::Alternative};

} // namespace

DrillPage::DrillPage(Drill drill, QString databasePath, QWidget* parent)
    : BoardPage(parent),
      m_drill(std::move(drill)),
      m_databasePath(std::move(databasePath)),
      m_board(new BoardWidget(this)),
      m_title(plainLabel(this, TextSize::Heading)),
      m_count(quietLabel(this)),
      m_task(plainLabel(this, TextSize::Heading)),
      m_feedbackCard(new Card(this)),
      m_feedback(plainLabel(m_feedbackCard)),
      m_comment(plainLabel(this)),
      m_number(new QSpinBox(this)),
      m_declare(sideButton(this)),
      m_reveal(sideButton(this)),
      m_next(sideButton(this))
{
    layOut();
    connect(m_board, &BoardWidget::pointChosen, this, [this](Point point) {
        if (canReveal() && m_board->scene().board.contains(point))
            answer({m_drill.spot()->step == OpeningStep::Kind::Offer ? OpeningAct::Kind::Offer
                                                                     : OpeningAct::Kind::Place,
                    point});
    });
    const auto declare = [this] {
        m_number->interpretText();
        answer({.kind = OpeningAct::Kind::Declare, .number = m_number->value()});
    };
    connect(m_declare, &QPushButton::clicked, this, declare);
    auto* enter = new QShortcut(m_number);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, declare);
    connect(m_reveal, &QPushButton::clicked, this, &DrillPage::reveal);
    connect(m_next, &QPushButton::clicked, this, &DrillPage::goOn);
    m_pause.setSingleShot(true);
    m_pause.setInterval(replyPause);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        const int stones = m_drill.position().board().stoneCount();
        m_drill.takeTheirTurn();
        followTurn(stones);
    });
    beginLine();
}

void DrillPage::layOut()
{
    setBoard(m_board);
    setFocusProxy(m_board);
    m_task->setObjectName("drillTask");
    m_feedback->setObjectName("drillFeedback");
    m_comment->setObjectName("drillComment");
    m_feedbackCard->column().addWidget(m_feedback);
    for (QWidget* part : QWidgetList{m_title, m_count, m_task})
        column().addWidget(part);
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        m_choices[index] = sideButton(this);
        column().addWidget(m_choices[index]);
        connect(m_choices[index], &QPushButton::clicked, this,
                [this, index] { answer({choiceKinds[index]}); });
    }
    auto* comments = new QScrollArea(this);
    QBoxLayout* text = scrollingColumn(*comments);
    text->addWidget(m_comment);
    text->addStretch(1);
    comments->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget* part : QWidgetList{m_number, m_declare, m_feedbackCard})
        column().addWidget(part);
    column().addWidget(comments, 1);
    column().addWidget(m_reveal);
    column().addWidget(m_next);
    setButtonKind(m_next, ButtonKind::Main);
}

void DrillPage::reveal()
{
    m_revealed = m_drill.reveal();
    setVerdict([acts = m_revealed] { return RepertoireWording::answers(acts); });
    refresh();
}

void DrillPage::goOn()
{
    if (!m_hasLine && m_drill.count().fresh == 0)
        return emit finished();
    if (!m_hasLine)
        m_drill.allowMoreFresh();
    beginLine();
}

void DrillPage::beginLine()
{
    m_hasLine = m_drill.beginLine();
    setVerdict({});
    m_comments.clear();
    if (m_hasLine)
        followTurn(m_drill.position().board().stoneCount());
    else
        refresh();
}

void DrillPage::answer(const OpeningAct& act)
{
    const OpeningStep::Kind step = m_drill.spot()->step;
    if ((step == OpeningStep::Kind::Choose || step == OpeningStep::Kind::Declare) &&
        act.kind == OpeningAct::Kind::Place)
        return showChoices();
    const int stones = m_drill.position().board().stoneCount();
    const Drill::Reply reply = m_drill.answer(act);
    if (reply != Drill::Reply::Right) {
        setVerdict(
            [this, reply, act] {
                return reply == Drill::Reply::Illegal
                           ? whyIllegal(act)
                           : tr("That is not in your repertoire. Try again. It will come back tomorrow.");
            },
            true);
        return refresh();
    }
    setVerdict([] { return tr("✓ Right."); });
    if (act.kind == OpeningAct::Kind::Place && m_drill.isPlayFree())
        lookForRefutation(act.point);
    m_comments.clear();
    followTurn(stones);
}

void DrillPage::lookForRefutation(Point move)
{
    m_refuting.start(
        [path = m_databasePath, position = m_drill.position(),
         colour = m_drill.myColour()](const Progress& /*progress*/) {
            bool isLost = false;
            Database::use(path, Database::Access::Read,
                          [&](Database& database) { isLost = isProvenLost(database, position, colour); },
                          {LockPatience::moment});
            return isLost;
        },
        [this, move](bool isLost) {
            if (!isLost)
                return;
            setVerdict(
                [move] {
                    return tr("%1 is in your repertoire, but it is proven to lose.").arg(toQString(move));
                },
                true);
            refresh();
        });
}

void DrillPage::setVerdict(std::function<QString()> verdict, bool isBad)
{
    m_refuting.cancel();
    m_verdict = std::move(verdict);
    m_isVerdictBad = isBad;
}

QString DrillPage::whyIllegal(const OpeningAct& act) const
{
    if (m_drill.spot()->step == OpeningStep::Kind::Pick)
        return tr("That point is not on offer.");
    const Position& position = m_drill.position();
    if (!position.board().isVacant(act.point))
        return tr("That point is taken.");
    const std::vector<Point>& offers = m_drill.notes().offers;
    const auto twin = std::ranges::find_first_of(offers, symmetricTwins(position.board(), act.point));
    if (twin == offers.end())
        return OpeningWording::refusal(OpeningRefusal::AlreadyOffered, act, Opening(), position);
    return OpeningWording::tr("%1 is the same as %2 by symmetry. Offer another point.")
        .arg(toQString(act.point), toQString(*twin));
}

void DrillPage::followTurn(int stonesBefore)
{
    m_revealed.clear();
    if (!m_drill.comment().isEmpty() && !m_comments.contains(m_drill.comment()))
        m_comments << m_drill.comment();
    if (m_drill.spot() && !m_drill.spot()->isMine)
        m_pause.start();
    refresh();
    if (const std::optional<Point> last = m_board->scene().lastMove;
        last && m_drill.position().board().stoneCount() > stonesBefore) {
        m_board->animateStone(*last);
        emit stonePlaced();
    }
}

void DrillPage::refresh()
{
    const DueCount count = m_drill.count();
    const QString held = m_drill.myColour() == Stone::Black ? tr("My repertoire: you have Black")
                                                            : tr("My repertoire: you have White");
    m_title->setText(m_hasLine ? held : tr("My repertoire"));
    m_count->setText(RepertoireWording::count(count));
    QString task = m_drill.spot() ? tr("Your opponent’s turn…") : tr("That is all for this line.");
    if (canReveal()) {
        // My own offers are on the board, and are not news.
        OpeningNotes notes = m_drill.notes();
        if (m_drill.spot()->step == OpeningStep::Kind::Offer)
            notes.offers.clear();
        task = StudyWording::sentences(OpeningWording::notes(notes), RepertoireWording::task(m_drill));
    }
    if (!m_hasLine)
        task = m_drill.askedCount() == 0 ? tr("Nothing is due today.")
                                         : tr("Done: %1 of %2 right at the first try.")
                                               .arg(m_drill.askedCount() - m_drill.missedCount())
                                               .arg(m_drill.askedCount());
    m_task->setText(task);
    const QString verdict = m_verdict ? m_verdict() : QString();
    m_feedback->setText(verdict);
    m_feedbackCard->setTone(m_isVerdictBad ? Card::Tone::Bad : Card::Tone::Plain);
    m_feedbackCard->setVisible(!verdict.isEmpty());
    m_comment->setText(m_comments.join("\n\n"));
    m_reveal->setText(tr("Show me"));
    m_reveal->setEnabled(canReveal());
    const QString onward = count.fresh > 0 ? tr("Learn more new moves") : tr("Back to Learn");
    m_next->setText(m_hasLine ? tr("Next line") : onward);
    m_next->setEnabled(canGoOn());
    showChoices();
    showBoard();
    m_board->announce(StudyWording::sentences(verdict, task));
    emit changed();
}

void DrillPage::showChoices()
{
    const bool chooses = canReveal() && m_drill.spot()->step == OpeningStep::Kind::Choose;
    const bool declares = canReveal() && m_drill.spot()->step == OpeningStep::Kind::Declare;
    const OpeningStep step = chooses || declares ? m_drill.step().value_or(OpeningStep()) : OpeningStep();
    const bool isBlack = m_drill.myColour() == Stone::Black;
    if (!chooses && !declares && isAncestorOf(window()->focusWidget()))
        m_board->setFocus();
    m_choices[0]->setText(isBlack ? tr("Stay Black") : tr("Stay White"));
    m_choices[1]->setText(isBlack ? tr("Swap, and take White") : tr("Swap, and take Black"));
    m_choices[2]->setText(step.alternative.empty() ? QString() : OpeningWording::alternative(step));
    for (QPushButton* choice : m_choices)
        choice->setVisible(chooses && !choice->text().isEmpty());
    m_number->setRange(1, std::max(1, step.count));
    m_number->setAccessibleName(m_task->text());
    m_number->setVisible(declares);
    m_declare->setText(tr("Declare"));
    m_declare->setVisible(declares);
    QWidget* control = chooses ? static_cast<QWidget*>(m_choices[0]) : m_number;
    setFocusProxy(chooses || declares ? control : m_board);
    if ((chooses || declares) && isVisible())
        setFocus();
    m_number->selectAll();
}

void DrillPage::showBoard()
{
    const GameRecord& line = m_drill.line();
    m_board->setScene(BoardScene::of(line, line.tree.endOfLine(NodeId::Root)));
    m_board->setAcceptsPoints(m_drill.spot() != nullptr);
    m_board->setGhost(canReveal() ? m_drill.position().toMove() : Stone::None);
    BoardMarks marks;
    for (const Point offer : m_drill.notes().offers)
        marks << BoardMark{.point = offer,
                           .shape = BoardMark::Shape::Ghost,
                           .text = "5",
                           .stone = Stone::Black,
                           .description = tr("offered")};
    for (const OpeningAct& act : m_revealed) {
        if (act.kind == OpeningAct::Kind::Place || act.kind == OpeningAct::Kind::Offer)
            marks << BoardMark{.point = act.point,
                               .shape = BoardMark::Shape::Estimate,
                               .text = "✓",
                               .isAccented = true,
                               .description = tr("in your repertoire")};
    }
    m_board->setMarks(this, marks);
}

} // namespace wuzi

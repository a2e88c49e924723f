#include "ui/play/opening_guide.h"

#include "core/game/opening_record.h"
#include "core/game/opening_wording.h"
#include "core/text/wording.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace wuzi {

OpeningGuide::OpeningGuide(BoardPlace& owner, PlaySession& session) : PlayFeature(owner, session)
{
    connect(&table(), &Table::changed, this, &OpeningGuide::showStep);
    // A point is not what is wanted, so the keyboard goes to what is.
    connect(&model(), &GameModel::actRefused, this, [this] {
        m_focused = Opening();
        showStep();
    });
}

/// A letter begins a point, whose digits must not be taken for the number to declare.
bool OpeningGuide::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QString typed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : "";
    if (typed.isEmpty() || !typed.front().isLetter())
        return false;
    event->ignore();
    return true;
}

void OpeningGuide::makeCard()
{
    using enum OpeningAct::Kind;
    m_card = new Card(side().widget(), Card::Tone::Attention);
    m_heading = plainLabel(m_card, TextSize::Heading);
    m_task = plainLabel(m_card);
    m_task->setObjectName("openingTask");
    QBoxLayout* layout = &m_card->column();
    layout->addWidget(m_heading);
    layout->addWidget(m_task);
    const auto decide = [this](OpeningAct::Kind kind) {
        return [this, kind] {
            board().setFocus();
            m_number->interpretText();
            table().decide({.kind = kind, .number = kind == Declare ? m_number->value() : 0});
        };
    };
    const auto addButton = [&](OpeningAct::Kind kind) {
        QPushButton* button = sideButton(m_card);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, decide(kind));
        return button;
    };
    m_stay = addButton(Stay);
    m_swap = addButton(Swap);
    m_alternative = addButton(Alternative);
    m_number = new QSpinBox(m_card);
    m_number->installEventFilter(this);
    layout->addWidget(m_number);
    m_declare = addButton(Declare);
    auto* enter = new QShortcut(m_number);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, decide(Declare));
    side().addCard(m_card);
}

void OpeningGuide::showStep()
{
    const Opening& opening = model().opening();
    const bool isShown = !opening.isOver() && !model().record().result().isOver() && !table().isCutOff();
    board().setMarks(this, isShown ? stepMarks() : BoardMarks());
    if (!m_card && !isShown)
        return;
    if (!m_card)
        makeCard();
    const Stone turn = model().turn();
    const auto isDue = [&](OpeningStep::Kind kind) {
        return isShown && opening.step().kind == kind && table().setup().player(turn).isHuman();
    };
    const bool chooses = isDue(OpeningStep::Kind::Choose);
    const bool declares = isDue(OpeningStep::Kind::Declare);
    if (!chooses && !declares && m_card->isAncestorOf(window().focusWidget()))
        board().setFocus();
    m_card->setVisible(isShown);
    if (!isShown)
        return;

    const QString protocol = OpeningWording::name(table().setup().opening);
    const auto named = renjuOpeningAt(model().record(), model().currentNode());
    m_heading->setText((turn == Stone::None ? protocol : protocol + " · " + table().nameOf(turn)) +
                       (named ? u'\n' + named->name() : QString()));
    const bool isAnothers = turn != Stone::None && !table().setup().player(turn).isHuman();
    const QString wait = opening.step().kind == OpeningStep::Kind::Place
                             ? tr("Waiting for %1…", "a stone of the opening")
                                   .arg(OpeningWording::nextStone(model().position()))
                             : tr("%1 is choosing…").arg(table().nameOf(turn));
    m_task->setText(isAnothers ? wait : OpeningWording::task(opening, model().position()));
    m_stay->setText(turn == Stone::Black ? tr("Stay Black") : tr("Stay White"));
    m_swap->setText(turn == Stone::Black ? tr("Swap, and take White") : tr("Swap, and take Black"));
    m_declare->setText(tr("Declare"));
    m_number->setAccessibleName(m_task->text());
    m_stay->setAccessibleDescription(m_task->text());
    m_stay->setVisible(chooses);
    m_swap->setVisible(chooses);
    if (declares)
        m_number->setRange(1, opening.step().count);
    m_number->setVisible(declares);
    m_declare->setVisible(declares);
    m_alternative->setVisible(chooses && !opening.step().alternative.empty());
    if (!m_alternative->isHidden())
        m_alternative->setText(OpeningWording::alternative(opening.step()));
    const bool isNewStep = m_focused != opening;
    m_focused = opening;
    if (!isNewStep || model().isLookingBack() || !board().isVisible())
        return;
    if (chooses)
        m_stay->setFocus();
    if (declares) {
        m_number->setFocus();
        m_number->selectAll();
    }
}

BoardMarks OpeningGuide::stepMarks() const
{
    const Opening& opening = model().opening();
    const Position& position = model().position();
    BoardMarks marks;
    if (opening.step().nearest > 0 || opening.step().farthest < maxBoardSize) {
        for (const Point point : position.board().points()) {
            if (!opening.check(position, {.point = point}))
                marks << BoardMark{
                    .point = point, .shape = BoardMark::Shape::Shade, .description = tr("allowed")};
            else if (!position.board().isVacant(point) && opening.isInArea(position.board(), point))
                marks << BoardMark{.point = point, .shape = BoardMark::Shape::Shade};
        }
    }
    for (const Point offer : opening.offers())
        marks << BoardMark{.point = offer,
                           .shape = BoardMark::Shape::Ghost,
                           .text = "5",
                           .stone = Stone::Black,
                           .description = tr("offered")};
    return marks;
}

} // namespace wuzi

#include "ui/place/hints.h"

#include "core/study/hint_wording.h"
#include "core/study/study_wording.h"
#include "ui/kit/buttons.h"
#include "ui/kit/widget_style.h"
#include "ui/place/shape_marks.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {

Hints::Hints(BoardPlace& owner) : BoardFeature(owner)
{
    bind(Command::Hint, {[this] { ask(); },
                         [this] {
                             return !model().outcome().isOver() && model().opening().isOver() &&
                                    place().awaitsUser() && place().allowsHelp();
                         }});
    connect(&model(), &GameModel::changed, this, &Hints::close);
    connect(&people(), &People::switched, this, &Hints::close);
}

void Hints::ask()
{
    if (!m_hint && !m_finding.isRunning())
        find();
    if (!m_hint)
        return;
    m_step = m_hint->stepAfter(m_step);
    showHint();
}

void Hints::find()
{
    place().noteHelp();
    showCard(tr("Looking for a good move…"));
    m_finding.start([position = model().position(), reach = reach()](
                        const std::stop_token& stop) { return findHint(position, stop, reach); },
                    [this](const Hint& hint) {
                        m_hint = hint;
                        showHint();
                        if (hint.idea == Hint::Idea::Lost)
                            findWayBack();
                    });
}

void Hints::findWayBack()
{
    const GameRecord& record = model().record();
    std::vector<NodeId> nodes;
    std::vector<Position> positions;
    for (const ReviewedMove& each : Review::of(record, model().currentNode()).moves) {
        if (each.mover() != m_hint->position.toMove() || each.isProtocolMove)
            continue;
        nodes.push_back(record.tree.parent(each.node));
        positions.push_back(each.before);
    }
    m_lookingBack.start([positions](const std::stop_token& stop) { return lastToBeSaved(positions, stop); },
                        [this, nodes](std::optional<std::size_t> index) {
                            m_wayBack = index ? nodes[*index] : NodeId::None;
                            showHint();
                        });
}

void Hints::takeOffer()
{
    if (m_step == HintStep::Move)
        place().enter(m_hint->move);
    else if (m_wayBack != NodeId::None)
        place().goBackTo(m_wayBack);
    else
        ask();
}

void Hints::showHint()
{
    const Hint& hint = *m_hint;
    const bool isLost = hint.idea == Hint::Idea::Lost;
    BoardMarks marks = m_step != HintStep::Idea || isLost
                           ? shapeMarks(hint.shapes, hint.position.board(), hint.position.toMove())
                           : BoardMarks();
    if (m_step == HintStep::Move && !hint.move.isPass()) {
        marks << hintMark(hint.move.point());
        // Enter then plays it.
        board().setCursorPoint(hint.move.point());
    }
    board().setMarks(this, marks);

    const QString idea = HintWording::idea(hint);
    if (m_step == HintStep::Move)
        showCard(StudyWording::sentences(idea, HintWording::move(hint)), tr("Play it"));
    else if (m_step == HintStep::Stones)
        showCard(StudyWording::sentences(idea, HintWording::stones(hint)), tr("Show the move"));
    else if (m_wayBack != NodeId::None)
        showCard(StudyWording::sentences(idea, tr("The game could still be saved at move %1.")
                                                   .arg(model().record().movesTo(m_wayBack).size() + 1)),
                 tr("Go back there"));
    else
        showCard(idea, hint.shapes.empty() || isLost ? tr("Show the move") : tr("Show the stones"));
}

void Hints::showCard(const QString& sentence, const QString& offer)
{
    if (!m_card) {
        m_card = new Card(side().widget(), Card::Tone::Good);
        m_sentence = plainLabel(m_card);
        m_sentence->setObjectName("hint");
        m_offer = sideButton(m_card);
        m_offer->setObjectName("hintOffer");
        m_close = sideButton(m_card);
        auto* words = new QHBoxLayout;
        words->addWidget(new IconLabel(Icon::Bulb, m_card));
        words->addWidget(m_sentence, 1);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_offer);
        buttons->addWidget(m_close);
        m_card->column().addLayout(words);
        m_card->column().addLayout(buttons);
        connect(m_offer, &QPushButton::clicked, this, &Hints::takeOffer);
        connect(m_close, &QPushButton::clicked, this, &Hints::close);
        side().addCard(m_card);
    }
    m_sentence->setText(sentence);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    m_close->setText(tr("Close"));
    m_card->show();
    board().announce(sentence);
}

void Hints::close()
{
    m_finding.cancel();
    m_lookingBack.cancel();
    m_hint.reset();
    m_step = HintStep::Idea;
    m_wayBack = NodeId::None;
    board().setMarks(this, {});
    if (!m_card)
        return;
    if (m_card->isAncestorOf(window().focusWidget()))
        place().takeFocus();
    m_card->hide();
}

} // namespace wuzi

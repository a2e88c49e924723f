#include "ui/place/hints.h"

namespace wuzi {

Hints::Hints(BoardPlace& owner) : BoardFeature(owner), m_adviser(model())
{
    bind(Command::Hint, {[this] {
                             showCard(tr("Looking for a good move…"));
                             m_adviser.requestHint();
                         },
                         [this] {
                             return !model().outcome().isOver() && model().opening().isOver() &&
                                    place().awaitsUser() && place().allowsHelp();
                         }});
    connect(&m_adviser, &Adviser::hintReady, this, &Hints::showHint);
    connect(&model(), &GameModel::changed, this, &Hints::close);
}

void Hints::showHint(Move move, const QString& sentence)
{
    if (!move.isPass()) {
        board().setMarks(this, {{.point = move.point(),
                                 .shape = BoardMark::Shape::Circle,
                                 .isAccented = true,
                                 .description = tr("hint")}});
        // Enter then plays it.
        board().setCursorPoint(move.point());
    }
    m_move = move;
    showCard(sentence);
}

void Hints::showCard(const QString& sentence)
{
    if (!m_card) {
        m_card = new Card(side().widget(), Card::Tone::Good);
        m_sentence = plainLabel(m_card);
        m_sentence->setObjectName("hint");
        m_play = sideButton(m_card);
        m_close = sideButton(m_card);
        auto* words = new QHBoxLayout;
        words->addWidget(new IconLabel(Icon::Bulb, m_card));
        words->addWidget(m_sentence, 1);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_play);
        buttons->addWidget(m_close);
        m_card->column().addLayout(words);
        m_card->column().addLayout(buttons);
        connect(m_play, &QPushButton::clicked, this, [this] { place().enter(m_move.value()); });
        connect(m_close, &QPushButton::clicked, this, &Hints::close);
        side().addCard(m_card);
    }
    m_sentence->setText(sentence);
    m_play->setText(tr("Play it"));
    m_play->setEnabled(m_move.has_value());
    m_close->setText(tr("Close"));
    m_card->show();
    board().announce(sentence);
}

void Hints::close()
{
    m_move.reset();
    board().setMarks(this, {});
    if (!m_card)
        return;
    if (m_card->isAncestorOf(window().focusWidget()))
        place().takeFocus();
    m_card->hide();
}

} // namespace wuzi

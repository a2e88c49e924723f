#include "ui/analyse/record/tried_moves.h"

#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {

TriedMoves::TriedMoves(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    const auto keep = [this] {
        editor().keepTried();
        place().say(tr("These moves are now part of the record."));
    };
    const auto hasTried = [this] { return editor().hasTriedMoves(); };
    bind(Command::KeepMoves, {.run = keep, .isPossible = hasTried, .buttonText = [] { return tr("Keep"); }});
    bind(Command::DropMoves, {.run = [this] { editor().dropTried(); },
                              .isPossible = hasTried,
                              .buttonText = [] { return tr("Drop"); }});
    connect(&tabs, &Tabs::changed, this, &TriedMoves::showCard);
    connect(&model(), &GameModel::changed, this, &TriedMoves::showCard);
}

void TriedMoves::showCard()
{
    const bool isShown = editor().hasTriedMoves();
    if (isShown && !m_card) {
        m_card = new Card(side().widget(), Card::Tone::Attention);
        m_text = plainLabel(m_card, TextSize::Small);
        auto* row = new QHBoxLayout;
        row->addWidget(m_text, 1);
        row->addWidget(makeButton(Command::KeepMoves));
        row->addWidget(makeButton(Command::DropMoves));
        m_card->column().addLayout(row);
        side().addCard(m_card);
        shell().refresh();
    }
    if (!m_card)
        return;
    m_text->setText(document().isBrowsing() ? tr("You are only trying these moves. The record is unchanged.")
                                            : tr("Keep the moves that you tried?"));
    m_card->setVisible(isShown);
}

} // namespace wuzi

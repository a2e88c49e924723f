#include "ui/analyse/record/tried_moves.h"

#include "core/document/library.h"
#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {

TriedMoves::TriedMoves(AnalysePlace& owner) : AnalyseFeature(owner)
{
    const auto keep = [this] {
        history().keepTried();
        place().say(tr("These moves are now part of the library."));
    };
    bind(Command::KeepMoves, {keep, [this] { return history().triedBranch() != NodeId::None; }});
    connect(&model(), &GameModel::gameStarted, this, [this] {
        history().setTrying(!session().isFiledGame() && isLibrary(session().document(), model().record()));
    });
    connect(&model(), &GameModel::changed, this, &TriedMoves::showCard);
}

void TriedMoves::showCard()
{
    const bool isShown = history().triedBranch() != NodeId::None;
    if (isShown && !m_card) {
        m_card = new Card(side().widget(), Card::Tone::Attention);
        m_text = plainLabel(m_card, TextSize::Small);
        auto* row = new QHBoxLayout;
        row->addWidget(m_text, 1);
        row->addWidget(makeButton(Command::KeepMoves));
        m_card->column().addLayout(row);
        side().addCard(m_card);
        shell().refresh();
    }
    if (!m_card)
        return;
    m_text->setText(tr("You are only trying these moves. The library is unchanged."));
    m_card->setVisible(isShown);
}

} // namespace wuzi

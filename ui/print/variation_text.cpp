#include "ui/print/variation_text.h"

#include "core/game/opening_wording.h"
#include "core/record/move_marks.h"
#include "core/record/move_text.h"
#include "core/record/review_notes.h"
#include "core/study/stored_review.h"

#include <ranges>

namespace wuzi {

VariationText::VariationText(const GameRecord& game) : m_game(game), m_review(readReview(game)) {}

QStringList VariationText::after(NodeId node)
{
    const GameTree& tree = m_game.tree;
    QStringList paragraphs;
    const auto number = static_cast<int>(m_game.movesTo(node).size());
    for (const NodeId top : tree.children(node) | std::views::drop(1)) {
        if (const QString line = isFromReview(top) ? QString() : lineFrom(top, number, 0); !line.isEmpty())
            paragraphs << tr("Variation: %1").arg(line);
    }
    return paragraphs;
}

QString VariationText::remainder() const
{
    return m_isCut ? tr("The record has more variations than a sheet can hold.") : QString();
}

bool VariationText::isFromReview(NodeId top) const
{
    const GameTree& tree = m_game.tree;
    std::vector<Move> line;
    for (NodeId node = top; node != NodeId::None; node = tree.firstChild(node)) {
        if (hasOwnProperties(tree, node) || !tree.move(node) ||
            (node != top && tree.nextSibling(node) != NodeId::None))
            return false;
        line.push_back(*tree.move(node));
    }
    const auto endsWithLine = [&](const Prospect& prospect) {
        return prospect.line.size() >= line.size() &&
               std::ranges::equal(std::span(prospect.line).last(line.size()), line);
    };
    return std::ranges::any_of(m_review.moves, [&](const ReviewedMove& each) {
        return each.assessment && isError(each.verdict()) &&
               (endsWithLine(each.assessment->best) || endsWithLine(each.assessment->reply));
    });
}

/// `number` is that of the move before it.
QString VariationText::lineFrom(NodeId top, int number, int nesting)
{
    constexpr int deepestNesting = 8;
    const GameTree& tree = m_game.tree;
    QStringList words;
    for (NodeId node = top; node != NodeId::None; node = tree.firstChild(node)) {
        if (m_movesLeft == 0 || nesting > deepestNesting) {
            m_isCut = true;
            return words.isEmpty() ? QString() : words.join(u' ') + " …";
        }
        --m_movesLeft;
        const int before = number;
        if (const auto move = tree.move(node))
            words << QString("%1.\u00A0%2%3").arg(++number).arg(toQString(*move), markOf(tree, node));
        words << OpeningWording::notes(OpeningNotes::on(m_game, node)) << ownComment(tree, node).simplified();
        for (NodeId other = node == top ? NodeId::None : tree.nextSibling(node); other != NodeId::None;
             other = tree.nextSibling(other)) {
            if (const QString line = lineFrom(other, before, nesting + 1); !line.isEmpty())
                words << u'(' + line + u')';
        }
        words.removeAll(QString());
    }
    return words.join(u' ');
}

} // namespace wuzi

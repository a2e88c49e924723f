#pragma once

#include "core/study/review.h"

#include <QCoreApplication>

namespace wuzi {

/// Writes out the variations of one game for its sheet, until they have had their share of it.
class VariationText {
    Q_DECLARE_TR_FUNCTIONS(wuzi::VariationText)

public:
    /// A library would otherwise fill a book.
    static constexpr int mostMoves = 2000;

    explicit VariationText(const GameRecord& game);

    /// A paragraph for each variation that branches off after `node`, a node of the main line. Those that a
    /// review has added are left out, since its remarks say what they show.
    QStringList after(NodeId node);
    /// Empty unless some were left out for lack of room.
    QString remainder() const;

private:
    bool isFromReview(NodeId top) const;
    QString lineFrom(NodeId top, int number, int nesting);

    const GameRecord& m_game;
    Review m_review;
    int m_movesLeft = mostMoves;
    bool m_isCut = false;
};

} // namespace wuzi

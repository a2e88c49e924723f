#pragma once

#include "core/database/finding.h"
#include "core/rules/symmetry.h"

#include <QByteArray>

namespace wuzi {

/// What a Rapfi or Yixin-Board database holds of one position, as Rapfi 0.43 has it.
struct RapfiValue {
    /// `bytes` are in UTF-8. Any tail may be missing.
    static RapfiValue read(const QByteArray& bytes);
    static RapfiValue of(const Finding& finding);
    /// The label, the score, and the depth with the bound, which come before the text. If there are board
    /// labels, the text begins with "@BTXT@", a line for each with a base-36 digit for x, one for y and its
    /// text, and a backspace. Then comes the comment.
    static constexpr qsizetype headBytes = 5;

    QByteArray bytes() const;
    /// Empty if it has no value. A result is a claim.
    std::optional<Finding> finding() const;
    /// The sign on the move that led here, such as "!"; empty if it has none.
    QString mark() const;
    bool hasNotes() const { return !comment.isEmpty() || !pointLabels.empty() || !mark().isEmpty(); }
    RapfiValue withoutFinding() const;
    /// Adds those notes of `other` that this lacks.
    void addNotes(const RapfiValue& other);
    void turnLabels(Symmetry symmetry, int boardSize);

    /// 'w', 'l' or 'd', for the side that has just moved; or a sign on that move, such as '!'.
    char label = -1;
    /// For the side to move: 30,000 less the plies to a five, 29,500 for a five of unknown length, or points
    /// whose chance is 1 / (1 + exp(-points / 200)).
    std::int16_t score = 0;
    /// 14 bits of depth, and below them 2 for the bound: none, upper, lower, exact.
    std::int16_t depthAndBound = 0;
    QString comment{};
    /// In the orientation of the record's key.
    std::vector<std::pair<Point, QString>> pointLabels{};
};

} // namespace wuzi

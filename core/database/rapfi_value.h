#pragma once

#include "core/database/finding.h"
#include "core/rules/symmetry.h"

#include <QByteArray>

namespace wuzi {

/// What a Rapfi or Yixin-Board database holds of one position, as docs/database.md describes it.
struct RapfiValue {
    /// `bytes` are in UTF-8. Any tail may be missing.
    static RapfiValue read(const QByteArray& bytes);
    static RapfiValue of(const Finding& finding);
    /// The label, the score, and the depth with the bound, which come before the text.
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

    char label = -1;
    std::int16_t score = 0;
    std::int16_t depthAndBound = 0;
    QString comment{};
    /// In the orientation of the record's key.
    std::vector<std::pair<Point, QString>> pointLabels{};
};

} // namespace wuzi

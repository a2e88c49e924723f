#pragma once

#include "core/rules/position.h"

#include <QStringList>

namespace wuzi {

/// A small board with a caption. Its points are written as in "d5e5", and its centre is e5.
struct HelpDiagram {
    static constexpr int boardSize = 9;

    /// In bold, above the caption.
    QString name{};
    QString caption{};
    Rule rule = Rule::Freestyle;
    /// Stones without numbers.
    const char* black = "";
    const char* white = "";
    /// Numbered stones, Black first.
    const char* moves = "";
    /// Points that the caption calls A, B and so on.
    const char* letters = "";
    /// Fifth moves on offer.
    const char* offers = "";
    /// Which points are shaded, by their distance in lines from the centre. None are by default.
    int shadedFrom = 0;
    int shadedTo = -1;

    /// All the stones, with Black to move so that the fouls show.
    Position position() const;
};

/// A part of a help page, in the order in which it is shown. Any member may be empty.
struct HelpSection {
    QString heading{};
    QString text{};
    QStringList steps{};
    QList<HelpDiagram> diagrams{};
};

} // namespace wuzi

#pragma once

#include "core/study/shapes.h"

#include <QCoreApplication>

namespace wuzi {

/// The names of shapes and motifs.
class ShapeWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ShapeWording)

public:
    /// "Double-three", for a list or a heading.
    static QString title(Motif motif);
    /// "a double-three", inside a sentence. For what a move makes, and for the two chains.
    static QString thing(Motif motif);
    /// "an open two".
    static QString thing(LineShape::Kind kind);
    /// Why a fork wins; empty for any other motif.
    static QString whyItWins(Motif motif);
    /// "Black blocks the open three, and makes a four."
    static QString move(const Position& position, Move move);
};

} // namespace wuzi

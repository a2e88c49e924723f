#pragma once

#include "ui/print/sheet.h"

#include <QCoreApplication>

namespace wuzi {

/// Lays out the main line of a game as a book would: a heading, then diagrams with their comments.
class GameSheet {
    Q_DECLARE_TR_FUNCTIONS(wuzi::GameSheet)

public:
    static constexpr std::size_t mostPages = 200;

    /// The remarks are those of a review that is stored in the game.
    static Sheet of(const GameRecord& game, bool hasRemarks, const QPageSize& paper,
                    const DiagramStyle& style);

private:
    /// A diagram, and what is said of its moves.
    struct Chapter {
        NodeId end = NodeId::Root;
        int firstMove = 1;
        int lastMove = 0;
        QStringList paragraphs{};
    };

    static std::vector<Chapter> chaptersOf(const GameRecord& game, bool hasRemarks);
    static QString captionOf(const Chapter& chapter, std::size_t number);
    /// Returns where the heading ends.
    static double addHeading(Sheet& sheet, const GameRecord& game, bool hasRemarks);
};

} // namespace wuzi

#pragma once

#include "core/record/record_file.h"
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

    /// Every game of an event, one after the other.
    static Sheet bulletinOf(const Games& games, const QString& title, bool hasRemarks, const QPageSize& paper,
                            const DiagramStyle& style);

private:
    class Columns;

    /// A diagram, and what is said of its moves.
    struct Chapter {
        NodeId end = NodeId::Root;
        int firstMove = 1;
        int lastMove = 0;
        QStringList paragraphs{};
    };

    static std::vector<Chapter> chaptersOf(const GameRecord& game, bool hasRemarks);
    static QString captionOf(const Chapter& chapter, std::size_t number);
    /// False if the sheet has become too long.
    static bool addChapters(Columns& columns, const GameRecord& game, const std::vector<Chapter>& chapters,
                            bool isAlone);
    static QString playersOf(const GameRecord& game);
    /// The event's details, and then the rules and the result.
    static QStringList detailsOf(const GameRecord& game, bool hasRemarks);
    /// Returns where the heading ends.
    static double addHeading(Sheet& sheet, const GameRecord& game, bool hasRemarks);
};

} // namespace wuzi

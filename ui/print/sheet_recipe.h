#pragma once

#include "core/progress/diary.h"
#include "core/puzzles/puzzle_choice.h"
#include "ui/print/problem_sheet.h"

#include <QSettings>

namespace wuzi {

/// What the user can choose about an export.
struct ExportChoice {
    enum class Kind : std::uint8_t { OneDiagram, WholeGame, ProblemSet };
    enum class Source : std::uint8_t { Shipped, Mistakes, File };
    enum class Difficulty : std::uint8_t { Any, Easy, Middling, Hard };

    /// Which puzzles a problem sheet has.
    struct Selection {
        Source source = Source::Shipped;
        int theme = 0;
        int rule = 0;
        Difficulty difficulty = Difficulty::Any;
        int count = 12;
        unsigned seed = 0;
        QString file{};
        /// For the puzzles of that file that state none.
        Rule assumedRule = Rule::Freestyle;

        bool operator==(const Selection&) const = default;
    };

    /// The looks and the paper. What concerns one position or one set is not remembered.
    static ExportChoice remembered(const QSettings& settings);
    void remember(QSettings& settings) const;
    /// Letter where lengths are in inches, and else A4.
    static QPageSize::PageSizeId usualPaper();

    Kind kind = Kind::OneDiagram;
    /// Of a single diagram, and of sheets. The one is mostly for a screen, and the others for paper.
    bool isDiagramOnWood = true;
    bool isSheetOnWood = false;
    bool isCropped = false;
    bool showsCoordinates = true;
    bool showsMarks = true;
    /// Empty for no numbers.
    std::optional<int> firstNumber = 1;
    QString caption{};
    bool hasRemarks = true;
    /// A game sheet has every game of the file.
    bool isBulletin = false;
    QPageSize::PageSizeId paper = usualPaper();
    Selection selection{};
    ProblemSheet::Options problems{};
};

/// All that it takes to make a sheet, on any thread.
struct SheetRecipe {
    /// Blocks while the solver finds the answers, unless `problems` has them already.
    Sheet make(const std::stop_token& stop = {}, const Progress& progress = {});

    ExportChoice choice{};
    GameRecord record{};
    NodeId node = NodeId::Root;
    BoardTheme theme = BoardTheme::builtIn().constFirst();
    /// The person's own, for ExportChoice::Source::Mistakes.
    QList<Diary::Repeat> repeats{};
    /// Those of the selection. make() fills them in.
    std::optional<Problems> problems{};
    /// Those of the record's file.
    Games games{};
    /// What was odd about the file that `problems` came from. make() fills it in with them.
    QString notice{};
    /// What a board without a record shows, such as a lesson's. A single diagram is then of that.
    std::optional<std::pair<BoardScene, BoardMarks>> shown{};
};

} // namespace wuzi

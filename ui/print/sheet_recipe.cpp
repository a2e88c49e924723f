#include "ui/print/sheet_recipe.h"

#include "core/puzzles/puzzle_form.h"
#include "core/record/record_file.h"
#include "ui/print/game_sheet.h"

#include <QLocale>

namespace wuzi {
namespace {

struct Switch {
    const char* key;
    bool ExportChoice::*value;
};

constexpr std::array switches{Switch{"export/diagramOnWood", &ExportChoice::isDiagramOnWood},
                              Switch{"export/sheetOnWood", &ExportChoice::isSheetOnWood},
                              Switch{"export/cropped", &ExportChoice::isCropped},
                              Switch{"export/coordinates", &ExportChoice::showsCoordinates},
                              Switch{"export/marks", &ExportChoice::showsMarks},
                              Switch{"export/remarks", &ExportChoice::hasRemarks}};
constexpr const char* numbersKey = "export/numbers";
constexpr const char* letterKey = "export/letter";
constexpr const char* perPageKey = "export/perPage";

Puzzles shippedPuzzlesFor(const ExportChoice::Selection& selection)
{
    using Band = std::pair<int, int>;
    constexpr std::array bands{Band{0, INT_MAX}, Band{0, 799}, Band{800, 1399}, Band{1400, INT_MAX}};
    const auto [easiest, hardest] = bands.at(static_cast<std::size_t>(selection.difficulty));
    return pickPuzzles(shippedPuzzles(),
                       {PuzzleFilter{selection.theme, selection.rule}.choice(), easiest, hardest,
                        static_cast<std::size_t>(selection.count), selection.seed});
}

/// Those that are due soonest, since they are the least learnt.
Puzzles mistakesAmong(QList<Diary::Repeat> repeats, int count)
{
    std::ranges::stable_sort(repeats, std::less(), &Diary::Repeat::due);
    Puzzles mistakes;
    for (const Diary::Repeat& repeat : repeats.first(std::min<qsizetype>(count, repeats.size())))
        mistakes.push_back(repeat.puzzle());
    return mistakes;
}

struct Selected {
    Puzzles puzzles{};
    QString refusal{};
    QString notice{};
};

Selected select(const ExportChoice::Selection& selection, const QList<Diary::Repeat>& repeats)
{
    if (selection.source == ExportChoice::Source::Shipped)
        return {shippedPuzzlesFor(selection)};
    if (selection.source == ExportChoice::Source::Mistakes && repeats.isEmpty())
        return {.refusal =
                    ProblemSheet::tr("You have no mistakes to print yet. They come from reviews of games "
                                     "that you played here, and from Wuzi’s puzzles that you failed.")};
    if (selection.source == ExportChoice::Source::Mistakes)
        return {mistakesAmong(repeats, selection.count)};
    if (selection.file.isEmpty())
        return {.refusal = ProblemSheet::tr("Choose the file of a puzzle set.")};
    const ReadResult read = readRecordFile(
        selection.file, {.variant = {selection.assumedRule}, .limits = {.games = mostPuzzlesInSet}});
    const QString refusal = read.error.isEmpty() ? ProblemSheet::refusalOf(read.games.size()) : read.error;
    return refusal.isEmpty() ? Selected{puzzlesIn(read.games), {}, read.notices.join(u' ')}
                             : Selected{.refusal = refusal};
}

} // namespace

ExportChoice ExportChoice::remembered(const QSettings& settings)
{
    ExportChoice choice;
    for (const auto& [key, value] : switches)
        choice.*value = settings.value(key, choice.*value).toBool();
    if (!settings.value(numbersKey, true).toBool())
        choice.firstNumber.reset();
    if (settings.contains(letterKey))
        choice.paper = settings.value(letterKey).toBool() ? QPageSize::Letter : QPageSize::A4;
    if (const int count = settings.value(perPageKey).toInt();
        std::ranges::count(ProblemSheet::countsPerPage, count) > 0)
        choice.problems.perPage = count;
    return choice;
}

void ExportChoice::remember(QSettings& settings) const
{
    for (const auto& [key, value] : switches)
        settings.setValue(key, this->*value);
    settings.setValue(numbersKey, firstNumber.has_value());
    settings.setValue(letterKey, paper == QPageSize::Letter);
    settings.setValue(perPageKey, problems.perPage);
}

QPageSize::PageSizeId ExportChoice::usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

Sheet SheetRecipe::make(const std::stop_token& stop, const Progress& progress)
{
    const bool isDiagram = choice.kind == ExportChoice::Kind::OneDiagram;
    DiagramStyle style{{}, choice.isCropped, choice.showsCoordinates, choice.showsMarks};
    if (isDiagram ? choice.isDiagramOnWood : choice.isSheetOnWood)
        style.theme = theme;
    if (isDiagram) {
        const Diagram diagram = shown ? Diagram::ofScene(shown->first, shown->second, choice.firstNumber)
                                      : Diagram::of(record, node, choice.firstNumber);
        return diagramSheet(diagram, choice.caption.trimmed(), style);
    }
    if (choice.kind == ExportChoice::Kind::WholeGame && choice.isBulletin && !games.isEmpty())
        return GameSheet::bulletinOf(games, choice.caption.trimmed(), choice.hasRemarks,
                                     QPageSize(choice.paper), style);
    if (choice.kind == ExportChoice::Kind::WholeGame) {
        GameRecord game = record;
        if (!choice.caption.trimmed().isEmpty())
            game.tree.setValue(NodeId::Root, "GN", choice.caption);
        return GameSheet::of(game, choice.hasRemarks, QPageSize(choice.paper), style);
    }

    if (!problems) {
        const Selected selected = select(choice.selection, repeats);
        if (!selected.refusal.isEmpty())
            return {.refusal = selected.refusal};
        notice = selected.notice;
        problems = problemsOf(selected.puzzles, stop, progress);
    }
    return ProblemSheet::of(*problems, choice.problems, QPageSize(choice.paper), style);
}

} // namespace wuzi

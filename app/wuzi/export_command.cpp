#include "app/wuzi/export_command.h"

#include "core/database/rapfi_file.h"
#include "core/record/formats.h"
#include "core/record/record_file.h"
#include "core/support/reserved_file.h"
#include "ui/print/sheet_output.h"
#include "ui/print/sheet_recipe.h"

#include <QFileInfo>

namespace wuzi {
namespace {

QList<QCommandLineOption> optionsOfLooks()
{
    return {CommandLine::encodingOption(),
            {"wood", CommandLine::tr("With --export: a wooden board, in place of black and white.")},
            {"crop", CommandLine::tr("With --export: only the part of the board that is in use.")},
            {"no-coordinates", CommandLine::tr("With --export: leave out the coordinates.")},
            {"numbers-from",
             CommandLine::tr("For a diagram: the first move to number, or 0 for none (default 1)."), "N"},
            {"caption", CommandLine::tr("The caption of a diagram, or the title of a sheet."),
             CommandLine::tr("TEXT")},
            {"paper", CommandLine::tr("For a sheet: a4 (the default) or letter."), CommandLine::tr("NAME")},
            {"all", CommandLine::tr("For a game sheet: every game of the file, as one bulletin.")},
            {"per-page", CommandLine::tr("For a problem sheet: 4, 6 (the default) or 12."), "N"}};
}

ExportChoice choiceOf(const CommandLine& options)
{
    const QString paper = options.value("paper").toLower();
    if (options.isSet("paper") && paper != u"a4" && paper != u"letter")
        CommandLine::fail(CommandLine::tr("--paper takes a4 or letter."));
    const int perPage =
        options.isSet("per-page") ? options.value("per-page").toInt() : ProblemSheet::Options().perPage;
    if (std::ranges::count(ProblemSheet::countsPerPage, perPage) == 0)
        CommandLine::fail(CommandLine::tr("--per-page takes 4, 6 or 12."));
    const int firstNumber = options.integer("numbers-from", 0, RecordLimits().depth, 1);
    return {.isDiagramOnWood = options.isSet("wood"),
            .isSheetOnWood = options.isSet("wood"),
            .isCropped = options.isSet("crop"),
            .showsCoordinates = !options.isSet("no-coordinates"),
            .firstNumber = firstNumber == 0 ? std::nullopt : std::optional(firstNumber),
            .caption = options.value("caption"),
            .isBulletin = options.isSet("all"),
            .paper = paper == u"letter" ? QPageSize::Letter : QPageSize::A4,
            .problems = {options.value("caption"), perPage}};
}

bool isProblemSet(const Games& games)
{
    return std::ranges::all_of(games, startsFromSetUp);
}

Sheet sheetOf(const Games& games, ExportChoice choice, bool isDocument)
{
    const GameRecord& first = games.first();
    if (isDocument)
        choice.kind = isProblemSet(games) ? ExportChoice::Kind::ProblemSet : ExportChoice::Kind::WholeGame;
    SheetRecipe recipe{choice, first, first.tree.endOfLine(NodeId::Root)};
    recipe.games = games;
    if (choice.kind == ExportChoice::Kind::ProblemSet) {
        if (const QString refusal = ProblemSheet::refusalOf(games.size()); !refusal.isEmpty())
            return {.refusal = refusal};
        recipe.problems = problemsOf(puzzlesIn(games));
    } else if (isDocument && games.size() > 1 && !choice.isBulletin) {
        printNotice(CommandLine::tr("The sheet has the first of the file’s %L1 games; --all prints them all.")
                        .arg(games.size()));
    }
    return recipe.make();
}

/// Whether the file holds a record, a library or findings, whatever its name says.
bool holdsWork(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !openToRead(file).isEmpty())
        return QFileInfo(path).isFile();
    // A caption, or the packed bytes of a picture, can pass for SGF.
    const QByteArray head = file.read(1024);
    if (head.startsWith("\x89PNG") || head.startsWith("%PDF") ||
        (head.startsWith('<') && head.contains("<svg")))
        return false;
    // A format without a header goes by its extension, which a link may hide.
    const ReadResult read = readRecordFile(realPathOf(path));
    return read.format || RapfiFile::isOne(path);
}

} // namespace

void addExportOptions(CommandLine& options)
{
    options.addOption({"export",
                       CommandLine::tr("Open no window, and write FILE as a diagram (.svg, .png), or as a "
                                       "game sheet or a problem sheet (.pdf)."),
                       CommandLine::tr("OUT")});
    options.addOptions(optionsOfLooks());
}

void checkExportOptions(const CommandLine& options)
{
    for (const QList<QCommandLineOption> all = optionsOfLooks(); const QCommandLineOption& option : all) {
        if (options.isSet(option) && !options.isSet("export"))
            CommandLine::fail(CommandLine::tr("--%1 needs --export.").arg(option.names().constFirst()));
    }
}

ExitStatus runExport(const CommandLine& options, Rule playedRule)
{
    const QString target = options.value("export");
    const QString source = options.positionalArguments().value(0);
    const std::optional<SheetOutput::Format> format = SheetOutput::formatOf(target);
    if (!format)
        CommandLine::fail(SheetOutput::unknownFormat(target));
    if (source.isEmpty())
        CommandLine::fail(
            CommandLine::tr("Name the record to export, as in: wuzi --export out.pdf game.sgf"));
    ExportChoice choice = choiceOf(options);
    if (choice.problems.title.isEmpty())
        choice.problems.title = QFileInfo(source).completeBaseName();

    Variant assumed = options.variant();
    if (!options.isSet("rule") && !options.isSet("size"))
        assumed.rule = usualRuleOf(source);
    const auto readUnder = [&](Rule rule) {
        return readRecordFile(source, {.variant = {rule, assumed.size},
                                       .encoding = options.encoding(),
                                       .isRuleGiven = options.isSet("rule")});
    };
    ReadResult read = readUnder(assumed.rule);
    // Only reading tells a set of puzzles from a record.
    if (format == SheetOutput::Format::Pdf && playedRule != assumed.rule && isProblemSet(read.games) &&
        std::ranges::any_of(read.games, &GameRecord::isRuleAssumed))
        read = readUnder(playedRule);
    for (const QString& notice : read.notices + QStringList{read.error}) {
        if (!notice.isEmpty())
            printNotice(source + ": " + notice);
    }
    if (read.games.isEmpty())
        return ExitStatus::BadInput;
    if (read.hasBadText)
        printNotice(source + ": " +
                    CommandLine::tr("Some text is not valid %1. Name another encoding with --encoding.")
                        .arg(read.encoding));
    const QString error =
        SheetOutput::save(sheetOf(read.games, choice, format == SheetOutput::Format::Pdf), target,
                          {.sources = {source}, .isOnlyPicture = !holdsWork(target)});
    if (!error.isEmpty())
        printNotice(CommandLine::tr("%1 was not written: %2").arg(target, error));
    return error.isEmpty() && read.error.isEmpty() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

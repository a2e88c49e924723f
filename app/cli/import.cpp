#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "core/database/collections.h"
#include "core/database/import_encodings.h"
#include "core/database/rapfi_exchange.h"
#include "core/record/move_text.h"

#include <QSettings>

namespace wuzi {

ExitStatus runImport(const QStringList& arguments)
{
    DatabaseTool tool(
        Tool::tr("Adds games, or the findings of a Rapfi or Yixin-Board .db, to the database."));
    tool.addPositionalArgument(Tool::tr("FILE"), Tool::tr("Record files, folders of them, or .db files."),
                               Tool::tr("FILE") + "...");
    tool.parseOrExit(arguments, 1, arguments.size());
    QSettings settings;
    const ImportOptions options{tool.isSet("rule") ? std::optional(tool.variant().rule) : std::nullopt,
                                tool.variant().size, tool.encoding(), rememberedImportEncodings(settings)};

    const Interruption interruption;
    ImportResult result;
    const bool isFinished = tool.use(Database::Access::Write, [&](Database& database) {
        importFiles(database, tool.positionalArguments(), options, DatabaseTool::showPercent, result);
        Tool::clearProgress();
    });
    if (!options.encoding.isEmpty() && !result.filesInChosenEncoding.isEmpty())
        rememberImportEncoding(settings, result.filesInChosenEncoding, options.encoding);
    for (const QString& message : result.notices + result.problems)
        printNotice(message);
    tool.print({{{"games", result.games}, {"findings", result.findings}, {"skipped", result.skipped}},
                result.summary()});
    return isFinished && result.problems.isEmpty() ? ExitStatus::Success : ExitStatus::BadInput;
}

ExitStatus runExport(const QStringList& arguments)
{
    DatabaseTool tool(Tool::tr("Writes the database's findings for Rapfi and Yixin-Board."));
    tool.addPositionalArgument(Tool::tr("OUT"), Tool::tr("A file ending in %1.").arg(".db"));
    tool.addOption({"source", Tool::tr("Write only this source's findings and notes."), Tool::tr("NAME")});
    tool.addForceOption();
    tool.parseOrExit(arguments, 1, 1);
    const QString target = tool.positionalArguments().first();
    if (!tool.mayWrite(target))
        return ExitStatus::BadInput;

    const Interruption interruption;
    ExportResult result;
    const bool isFinished = tool.use(Database::Access::Read, [&](Database& database) {
        result =
            exportRapfiFile(database, target, tool.forced(), DatabaseTool::showPercent, tool.value("source"));
        Tool::clearProgress();
    });
    if (!result.error.isEmpty())
        printNotice(Tool::tr("%1 was not written: %2").arg(target, result.error));
    if (!isFinished || !result.error.isEmpty())
        return ExitStatus::BadInput;
    tool.print({{{"findings", result.findings}, {"skipped", result.skipped}}, result.summary()});
    return ExitStatus::Success;
}

ExitStatus runCollections(const QStringList& arguments)
{
    DatabaseTool tool(Tool::tr("Lists the collections of games in the database."));
    tool.addOption(
        {"remove", Tool::tr("First take this one out of the database. Its files stay."), Tool::tr("NAME")});
    tool.parseOrExit(arguments, 0, 0);
    tool.catchUpWithOwnGames();

    // Opened for writing only if there is something to remove, since that would migrate an older file.
    Collection named;
    const auto lookForName = [&](Database& database) {
        named = collectionNamed(database, tool.value("remove"));
    };
    if (tool.isSet("remove") && !tool.use(Database::Access::Read, lookForName))
        return ExitStatus::BadInput;
    if (named.isOwn()) {
        printNotice(
            Tool::tr("Your own games are added by themselves. Remove them in the window, under Games."));
        return ExitStatus::BadInput;
    }
    const bool isRemoved = named.id != 0;
    const bool isFinished =
        tool.use(isRemoved ? Database::Access::Write : Database::Access::Read, [&](Database& database) {
            if (isRemoved)
                removeCollection(database, collectionNamed(database, tool.value("remove")).id);
            for (const Collection& collection : listCollections(database)) {
                const QString source = collection.isOwn() ? QString() : collection.source;
                tool.print(
                    {{{"name", collection.name()}, {"source", source}, {"games", collection.games}},
                     printable(
                         QString("%L1  %2  %3").arg(collection.games, 9).arg(collection.name(), source))});
            }
        });
    if (isFinished && tool.isSet("remove") && !isRemoved)
        printNotice(Tool::tr("No one collection is called “%1”.").arg(tool.value("remove")));
    return isFinished && isRemoved == tool.isSet("remove") ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

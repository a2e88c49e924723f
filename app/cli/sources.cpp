#include "core/database/sources.h"

#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "core/database/backing_up.h"
#include "core/text/wording.h"

#include <QFile>

namespace wuzi {

ExitStatus runSources(const QStringList& arguments)
{
    DatabaseTool tool(Tool::tr("Lists the engines and imported files whose findings the database holds."));
    tool.addOptions({
        {"remove", Tool::tr("First take this one's findings out of the database. Proofs stay."),
         Tool::tr("NAME")},
        {"forget", Tool::tr("First forget all findings of the position and of its next moves, proofs too.")},
    });
    tool.parseWithPosition(arguments, Tool::tr("With --forget: moves such as h8i9j9."));
    if (!tool.isSet("forget") && !tool.positionalArguments().isEmpty())
        Tool::fail(Tool::tr("A position goes only with --forget."));
    const std::optional<Position> position = tool.position();
    if (!position)
        return ExitStatus::BadInput;

    // Opened for writing only if there is something to remove, since that would migrate an older file.
    bool isUnknown = false;
    const auto lookForName = [&](Database& database) {
        isUnknown = !sourceCalled(database, tool.value("remove"));
    };
    if (tool.isSet("remove") && !tool.use(Database::Access::Read, lookForName))
        return ExitStatus::BadInput;
    const bool writes =
        (tool.isSet("remove") || tool.isSet("forget")) && !isUnknown && QFile::exists(tool.databasePath());
    const bool isFinished =
        tool.use(writes ? Database::Access::Write : Database::Access::Read, [&](Database& database) {
            if (const auto unwanted = writes && tool.isSet("remove")
                                          ? sourceCalled(database, tool.value("remove"))
                                          : std::nullopt)
                removeSource(database, *unwanted);
            if (tool.isSet("forget") && !isUnknown && !(writes && forgetFindings(database, *position)))
                printNotice(Tool::tr("Nothing is known of this position under %1.")
                                .arg(Wording::variant(position->variant())));
            for (const auto& [source, findings, proofs] : listSources(database)) {
                const QString name = Source::titleOf(source.name);
                const QString detail = proofs > 0 ? Tool::tr("of which proofs: %L1").arg(proofs)
                                                  : (source.version + u' ' + source.path).trimmed();
                tool.print({{{"name", name},
                             {"findings", findings},
                             {"proofs", proofs},
                             {"version", source.version},
                             {"source", source.path}},
                            printable(QString("%L1  %2  %3").arg(findings, 9).arg(name, detail))});
            }
        });
    if (isUnknown)
        printNotice(Tool::tr("No source is called “%1”.").arg(tool.value("remove")));
    return isFinished && !isUnknown ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

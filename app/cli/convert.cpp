#include "app/cli/commands.h"
#include "app/cli/record_tool.h"
#include "core/record/record_file.h"
#include "core/record/record_merge.h"
#include "core/record/write_preview.h"
#include "core/text/wording.h"

#include <QFileInfo>

namespace wuzi {

namespace {

/// The games of several files as one file's. There are none if any of them is unfit, which is then said.
ReadResult readMerged(const RecordTool& tool, const QStringList& paths)
{
    ReadResult all = tool.read(paths.first());
    for (const QString& path : paths.sliced(1)) {
        const ReadResult next = tool.read(path);
        if (all.games.isEmpty() || next.games.isEmpty())
            return {};
        if (const int size = next.games.first().variant.size; size != all.games.first().variant.size) {
            printNotice(Tool::tr("%1 is on a board of %2×%2, and so cannot be merged with %3.")
                            .arg(path, QString::number(size), paths.first()));
            return {};
        }
        all.games += next.games;
        all.error += next.error;
        all.hasBadText = all.hasBadText || next.hasBadText;
    }
    MergeTally tally;
    all.games = mergeGames(all.games, tally);
    for (const QStringList notices = tally.notices(); const QString& notice : notices)
        printNotice(notice);
    if (all.games.size() > 1)
        printNotice(Tool::tr("Games that start from different positions stay apart. There are %L1.")
                        .arg(all.games.size()));
    return all;
}

} // namespace

ExitStatus runConvert(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Writes a record file in another format, and says what that format drops. "
                             "Several files are merged into one."));
    tool.addPositionalArgument(Tool::tr("IN"),
                               Tool::tr("A file ending in %1.").arg(Wording::readableExtensions()),
                               Tool::tr("IN") + "…");
    tool.addPositionalArgument(Tool::tr("OUT"),
                               Tool::tr("A file ending in %1.").arg(Wording::writableExtensions()));
    tool.parseOrExit(arguments, 2, arguments.size());
    QStringList sources = tool.positionalArguments();
    const QString target = sources.takeLast();
    const Format* format = formatForWriting(target);
    if (!format)
        Tool::fail(Tool::tr("“%1” must end in %2.").arg(target, Wording::writableExtensions()));

    const ReadResult input = sources.size() > 1 ? readMerged(tool, sources) : tool.read(sources.first());
    if (input.games.isEmpty())
        return ExitStatus::BadInput;
    WriteOptions options{.assumed = tool.assumedFor(target)};
    if (input.format == format)
        options.libraryEncoding = input.encoding;
    const WritePreview preview = previewWrite(*format, input.games, options);
    if (!preview.dropped.isEmpty())
        printNotice(Tool::tr("A .%1 file cannot hold, and so drops: %2.")
                        .arg(format->extension, preview.droppedText()));

    const bool losesSomething =
        !input.error.isEmpty() || input.hasBadText || !preview.dropped.isEmpty() || input.format != format;
    const auto isTarget = [&](const QString& source) { return QFileInfo(source) == QFileInfo(target); };
    QString error = preview.refusal;
    if (losesSomething && std::ranges::any_of(sources, isTarget))
        error = Tool::tr("Part of the original would be lost. Choose another name.");
    if (error.isEmpty())
        error = writeRecordFile(target, *format, input.games, options);
    if (!error.isEmpty())
        printNotice(Tool::tr("%1 was not written: %2").arg(target, error));
    return error.isEmpty() && input.error.isEmpty() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

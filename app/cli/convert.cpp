#include "app/cli/commands.h"
#include "app/cli/record_tool.h"
#include "core/record/record_file.h"
#include "core/record/record_merge.h"
#include "core/record/write_preview.h"
#include "core/text/wording.h"

namespace wuzi {

namespace {

struct ConvertInput {
    /// It has no games if any file is unfit, which has then been said. Its format and its encoding are those
    /// of the target, if that is a source, and else those of the first file.
    ReadResult read{};
    /// The target is a source, and merging has dropped something of it.
    bool isTargetDiminished = false;
};

/// Merges the target's own `games` into `all`. False if that drops anything of them, even their division.
bool mergeWhole(Games& all, const Games& games, MergeTally& tally)
{
    all = mergeGames(all, tally);
    const qsizetype countApart = all.size() + games.size();
    const qsizetype lossesBefore = tally.losses();
    all = mergeGames(all + games, tally);
    return tally.losses() == lossesBefore && (games.size() == 1 || all.size() == countApart);
}

ConvertInput readMerged(const RecordTool& tool, const QStringList& paths, const QString& target)
{
    ConvertInput input;
    ReadResult& all = input.read;
    MergeTally tally;
    for (const QString& path : paths) {
        const ReadResult next = tool.read(path);
        if (next.games.isEmpty())
            return {};
        const int size = next.games.first().variant.size;
        if (!all.games.isEmpty() && size != all.games.first().variant.size) {
            printNotice(Tool::tr("%1 is on a board of %2×%2, and so cannot be merged with %3.")
                            .arg(path, QString::number(size), paths.first()));
            return {};
        }
        const bool isTarget = isSameFile(path, target);
        if (isTarget || all.games.isEmpty()) {
            all.format = next.format;
            all.encoding = next.encoding;
        }
        if (isTarget)
            input.isTargetDiminished |= !mergeWhole(all.games, next.games, tally);
        else
            all.games += next.games;
        all.error += next.error;
        all.hasBadText |= next.hasBadText;
    }
    all.games = mergeGames(all.games, tally);
    for (const QStringList notices = tally.notices(); const QString& notice : notices)
        printNotice(notice);
    if (all.games.size() > 1)
        printNotice(Tool::tr("Games that start from different positions stay apart. There are %L1.")
                        .arg(all.games.size()));
    return input;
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
    tool.addForceOption();
    tool.parseOrExit(arguments, 2, arguments.size());
    QStringList sources = tool.positionalArguments();
    const QString target = sources.takeLast();
    const Format* format = formatForWriting(target);
    if (!format)
        Tool::fail(Tool::tr("“%1” must end in %2.").arg(target, Wording::writableExtensions()));

    const auto [input, isTargetDiminished] =
        sources.size() > 1 ? readMerged(tool, sources, target) : ConvertInput{tool.read(sources.first())};
    if (input.games.isEmpty())
        return ExitStatus::BadInput;
    WriteOptions options{.assumed = tool.assumedFor(target)};
    if (input.format == format)
        options.libraryEncoding = input.encoding;
    const WritePreview preview = previewWrite(*format, input.games, options);
    if (!preview.dropped.isEmpty())
        printNotice(Tool::tr("A .%1 file cannot hold, and so drops: %2.")
                        .arg(format->extension, preview.droppedText()));

    const bool losesNothing = input.error.isEmpty() && !input.hasBadText && preview.dropped.isEmpty() &&
                              input.format == format && !isTargetDiminished;
    if (preview.refusal.isEmpty() &&
        !tool.mayWrite(target, {.sources = sources, .losesNothing = losesNothing}))
        return ExitStatus::BadInput;
    const QString error =
        preview.refusal.isEmpty() ? writeRecordFile(target, *format, input.games, options) : preview.refusal;
    if (!error.isEmpty())
        printNotice(Tool::tr("%1 was not written: %2").arg(target, error));
    return error.isEmpty() && input.error.isEmpty() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

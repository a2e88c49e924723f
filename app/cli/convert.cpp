#include "app/cli/commands.h"
#include "app/cli/record_tool.h"
#include "core/record/record_file.h"
#include "core/record/write_preview.h"
#include "core/text/wording.h"

#include <QFileInfo>

namespace wuzi {

ExitStatus runConvert(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Writes a record file in another format, and says what that format drops."));
    tool.addPositionalArgument(Tool::tr("IN"),
                               Tool::tr("A file ending in %1.").arg(Wording::readableExtensions()));
    tool.addPositionalArgument(Tool::tr("OUT"),
                               Tool::tr("A file ending in %1.").arg(Wording::writableExtensions()));
    tool.parseOrExit(arguments, 2, 2);
    const QString source = tool.positionalArguments().at(0);
    const QString target = tool.positionalArguments().at(1);
    const Format* format = formatForWriting(target);
    if (!format)
        Tool::fail(Tool::tr("“%1” must end in %2.").arg(target, Wording::writableExtensions()));

    const ReadResult input = tool.read(source);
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
    QString error = preview.refusal;
    if (losesSomething && QFileInfo(source) == QFileInfo(target))
        error = Tool::tr("Part of the original would be lost. Choose another name.");
    if (error.isEmpty())
        error = writeRecordFile(target, *format, input.games, options);
    if (!error.isEmpty())
        printNotice(Tool::tr("%1 was not written: %2").arg(target, error));
    return error.isEmpty() && input.error.isEmpty() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

#include "app/cli/record_tool.h"

#include "core/record/record_file.h"

namespace wuzi {

RecordTool::RecordTool(const QString& description) : Tool(description)
{
    addOption(encodingOption());
}

Variant RecordTool::assumedFor(const QString& path) const
{
    return {isSet("rule") ? variant().rule : usualRuleOf(path), variant().size};
}

ReadResult RecordTool::read(const QString& path) const
{

    ReadResult result = readRecordFile(
        path, {.variant = assumedFor(path), .encoding = encoding(), .isRuleGiven = isSet("rule")});
    QStringList messages = result.notices;
    if (result.hasBadText && !result.games.isEmpty())
        messages << Tool::tr("Some text is not valid %1. Name another encoding with --encoding.")
                        .arg(result.encoding);
    if (!result.error.isEmpty())
        messages << result.error;
    if (result.needsLargerBoard)
        messages << Tool::tr("The file does not state its board size. Give it with --size.");
    for (const QString& message : messages)
        printNotice(path + ": " + message);
    return result;
}

} // namespace wuzi

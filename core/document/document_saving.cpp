#include "core/document/document_saving.h"

#include "core/record/branches.h"
#include "core/record/record_file.h"
#include "core/record/write_preview.h"
#include "core/support/replacement.h"
#include "core/text/wording.h"

#include <QFileInfo>

namespace wuzi {
namespace {

/// What is in the document's own file and not in the document.
QStringList concernsAboutOwnFile(const DocumentData& document)
{
    if (document.isChangedOnDisk())
        return {SaveResult::tr(
            "Another program or tab has changed this file. If you save over it, those changes are lost.")};
    if (document.isPartial)
        return {SaveResult::tr("Some moves or text of this file could not be read, and would be lost.")};
    return {};
}

} // namespace

SaveResult saveDocument(const DocumentData& document, const SaveRequest& request)
{
    const Format* format = formatForWriting(request.path);
    if (!format)
        return {.error = SaveResult::tr("The name must end in %1.").arg(Wording::writableExtensions())};
    const bool isOneOfMany =
        document.gameCount() > 1 && (request.isOnlyThisGame || !format->holds.testFlag(Content::LaterGames));
    const bool isPart = isOneOfMany || request.branch;
    Games games = isPart ? Games{document.game(document.place.game)} : document.games();
    if (request.branch)
        games.first() = recordOfBranch(games.first(), *request.branch);
    const bool isOwnFile =
        QFileInfo::exists(request.path) && QFileInfo(request.path) == QFileInfo(document.source.path);
    if (isOwnFile && request.branch)
        return {.error = SaveResult::tr("The rest of this file would be lost. Choose another name.")};
    WriteOptions options{.assumed = (isOwnFile ? document.source : RecordSource::of(request.path)).variant};
    const bool staysLibrary =
        format == document.read.format && format->readBytes && !document.read.encoding.isEmpty();
    if (staysLibrary)
        options.libraryEncoding = document.read.encoding;
    const WritePreview preview = previewWrite(*format, games, options);
    if (!preview.refusal.isEmpty())
        return {.error = preview.refusal};

    QStringList concerns = isOwnFile ? concernsAboutOwnFile(document) : QStringList();
    if (isOwnFile && isPart)
        concerns << SaveResult::tr("The other games of this file would be lost.");
    else if (isOneOfMany && !request.isOnlyThisGame && !request.branch)
        concerns << SaveResult::tr("A .%1 file holds one game, so only this one is written.")
                        .arg(format->extension);
    if (!preview.dropped.isEmpty())
        concerns << SaveResult::tr("A .%1 file cannot hold, and so drops: %2.")
                        .arg(format->extension, preview.droppedText());
    if (!concerns.isEmpty() && concerns != request.accepted)
        return {.concerns = concerns};

    const Replacement replacement{
        .isConfirmed = request.isConfirmed, .sources = {document.source.path}, .losesNothing = true};
    if (const QString refusal = refusalToReplace(request.path, replacement); !refusal.isEmpty())
        return {.error = refusal};
    if (const QString error = writeRecordFile(request.path, *format, games, options, request.stop);
        !error.isEmpty())
        return {.error = error};
    // A stated rule must not come back as the guess for those games of the file that state none.
    const bool holdsRule = format->holds.testFlag(Content::Rule);
    const Variant variant{holdsRule ? format->usualRule : games.first().variant.rule,
                          games.first().variant.size};
    const bool hasDropped = isPart || !preview.dropped.isEmpty();
    return {.isHome = isOwnFile || !(hasDropped || request.isCopy),
            // The variant is remembered for the formats that do not state it.
            .source = {QFileInfo(request.path).absoluteFilePath(),
                       staysLibrary ? options.libraryEncoding : QByteArray(), variant,
                       !holdsRule && !games.first().isRuleAssumed},
            .fingerprint = fingerprintOf(readFileContents(request.path).bytes),
            .hasDropped = hasDropped};
}

} // namespace wuzi

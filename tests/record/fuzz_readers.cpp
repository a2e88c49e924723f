// Feeds the reader whose name starts with $WUZI_FUZZ_FORMAT, or else the whole table, and then every writer.

#include "core/record/formats.h"
#include "core/record/formats/reader.h"
#include "core/record/formats/sgf.h"
#include "core/record/position_index.h"
#include "core/record/record_patch.h"
#include "core/record/record_symmetry.h"
#include "core/record/write_preview.h"

using namespace wuzi;

namespace {

ReadResult readAsChosen(const QByteArray& bytes)
{
    static const QString chosen = qEnvironmentVariable("WUZI_FUZZ_FORMAT");
    if (chosen.isEmpty() || bytes.isEmpty())
        return readRecords(bytes, {});
    if (chosen == u"SGF")
        return readSgf(bytes);
    for (const Format& format : allFormats()) {
        if (!format.name().startsWith(chosen))
            continue;
        Reader reader({});
        if (format.readBytes)
            format.readBytes(bytes, reader);
        else
            format.readText(reader.decode(bytes), reader);
        return reader.finish();
    }
    qFatal("No format has that name");
}

void useAsTheWindowDoes(const GameRecord& game)
{
    const NodeId end = game.tree.endOfLine(NodeId::Root);
    game.finalOutcome();
    PositionIndex(game).continuations(game, game.lineTo(end).positionAt(NodeId::Root));
    GameRecord turned = game;
    transformRecord(turned, Symmetry::RotateClockwise);
    if (!applyPatch(game, makePatch(game, turned)))
        qFatal("A draft could not be restored");
}

void checkWriter(const Format& format, const Games& games)
{
    const WritePreview preview = previewWrite(format, games);
    if (!preview.refusal.isEmpty())
        return;
    const QByteArray bytes = format.write(games, {});
    const ReadResult again = readRecords(bytes, QString("game.") + format.extension);
    if (!preview.dropped.isEmpty() || again.error.contains(u"limit"))
        return;
    if (!again.error.isEmpty())
        qFatal("Cannot read the .%s that was written: %s", format.extension, qPrintable(again.error));
    if (format.holds.testFlag(Content::SetUp) && again.games.last().mainLine() != games.last().mainLine())
        qFatal("The main line changed");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    const ReadResult result =
        readAsChosen({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    // Writing takes most of the time, so a run without it tries many more inputs.
    static const bool onlyReads = qEnvironmentVariableIsSet("WUZI_FUZZ_ONLY_READ");
    if (onlyReads || result.games.isEmpty())
        return 0;
    useAsTheWindowDoes(result.games.first());
    for (const Format& format : allFormats()) {
        if (format.write)
            checkWriter(format, result.games);
    }
    return 0;
}

// Reads its input as Rapfi's .db, and checks that each finding is written so that it reads the same again.

#include "core/database/rapfi_file.h"

#include <QBuffer>

using namespace wuzi;

namespace {

void checkRoundTrip(const PlacedFinding& placed)
{
    QByteArray bytes = RapfiFile::fileOf(RapfiFile::recordOf(placed), 1);
    QBuffer input(&bytes);
    input.open(QIODevice::ReadOnly);
    RapfiFile file(input);
    const bool hasBothRecords = file.next() && file.next();
    const std::optional<PlacedFinding> again = hasBothRecords ? file.finding() : std::nullopt;
    const auto idOf = [](const PlacedFinding& each) {
        return PositionId(each.rule, each.board, each.toMove).value();
    };
    if (!again || idOf(*again) != idOf(placed) || again->finding.result != placed.finding.result)
        qFatal("A finding changed on its way through a file");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QBuffer input(&bytes);
    input.open(QIODevice::ReadOnly);
    std::optional<PlacedFinding> last;
    for (RapfiFile file(input); file.next();) {
        if (const std::optional<PlacedFinding> placed = file.finding())
            last = placed;
    }
    if (last)
        checkRoundTrip(*last);
    return 0;
}

// Reads its input as Rapfi's .db, and checks that each finding is written so that it reads the same again.

#include "core/database/position_id.h"
#include "core/database/rapfi_file.h"

#include <QBuffer>

using namespace wuzi;

namespace {

void checkRoundTrip(const RapfiFile::Entry& entry)
{
    const QByteArray record = RapfiFile::recordOf(entry.place, entry.value);
    if (record.isEmpty())
        return;
    QByteArray bytes = RapfiFile::fileOf(record, 1);
    QBuffer input(&bytes);
    input.open(QIODevice::ReadOnly);
    RapfiFile file(input);
    const bool hasBothRecords = file.next() && file.next();
    const std::optional<RapfiFile::Entry> again = hasBothRecords ? file.entry() : std::nullopt;
    const auto idOf = [](const Placement& each) {
        return PositionId(each.rule, each.board, each.toMove).value();
    };
    if (!again || idOf(again->place) != idOf(entry.place) || again->value.finding() != entry.value.finding())
        qFatal("A finding changed on its way through a file");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QBuffer input(&bytes);
    input.open(QIODevice::ReadOnly);
    std::optional<RapfiFile::Entry> last;
    for (RapfiFile file(input); file.next();) {
        if (const std::optional<RapfiFile::Entry> entry = file.entry())
            last = entry;
    }
    if (last)
        checkRoundTrip(*last);
    return 0;
}

#include "core/database/rapfi_exchange.h"

#include "core/database/rapfi_file.h"
#include "core/database/sql.h"
#include "core/support/reserved_file.h"
#include "core/support/safe_files.h"

namespace wuzi {
namespace {

/// About a second's work.
constexpr std::size_t findingsPerWrite = 50'000;
constexpr int recordsPerReport = 4096;
/// Of an import's progress, the part that checks the file.
constexpr int checkingPercent = 5;

/// Returns the first fault. After a cancel, there is none.
QString checkRapfiFile(QFile& input, const Progress& progress, ImportResult& result)
{
    RapfiFile file(input);
    for (qint64 read = 0; !result.isCancelled && file.next(); ++read) {
        if (read % recordsPerReport == 0)
            result.isCancelled = !progress(file.percentRead() * checkingPercent / 100);
    }
    return file.error();
}

} // namespace

void importRapfiFile(Database& database, const QString& path, const Progress& progress, ImportResult& result)
{
    const QString name = QFileInfo(path).fileName();
    QFile input(path);
    QString fault = openToRead(input);
    if (fault.isEmpty())
        fault = checkRapfiFile(input, progress, result);
    if (!fault.isEmpty()) {
        result.problems << name + ": " + fault;
        return;
    }

    std::vector<PlacedFinding> waiting;
    const auto write = [&] {
        Transaction transaction(database);
        const qint64 kept = FindingStore(database).putIfHigher(waiting);
        transaction.commit();
        result.findings += kept;
        result.skipped += std::ssize(waiting) - kept;
        waiting.clear();
    };
    bool hasText = false;
    input.seek(0);
    RapfiFile file(input);
    for (qint64 read = 0; !result.isCancelled && file.next(); ++read) {
        hasText |= file.hasText();
        if (std::optional<PlacedFinding> placed = file.finding()) {
            placed->finding.engine = name;
            waiting.push_back(std::move(*placed));
        } else if (file.isPosition()) {
            ++result.skipped;
        }
        if (waiting.size() == findingsPerWrite)
            write();
        if (read % recordsPerReport == 0)
            result.isCancelled =
                !progress(checkingPercent + file.percentRead() * (100 - checkingPercent) / 100);
    }
    write();
    if (hasText)
        result.notices << name + ": " + RapfiFile::tr("Its comments and board labels are not imported.");
}

QString ExportResult::summary() const
{
    if (skipped == 0)
        return RapfiFile::tr("Findings written: %L1.").arg(findings);
    return RapfiFile::tr("Findings written: %L1. Left out, since the format has no Caro: %L2.")
        .arg(findings)
        .arg(skipped);
}

ExportResult exportRapfiFile(Database& database, const QString& path, const Replacement& replacement,
                             const Progress& progress)
{
    if (!database.isOnDisk())
        return {.error = RapfiFile::tr("There is no database yet, and so nothing to export.")};
    if (const QString refusal = refusalToReplace(path, replacement); !refusal.isEmpty())
        return {.error = refusal};
    const FindingStore store(database);
    const qint64 total = store.count();
    ExportResult result;
    QByteArray records;
    bool goesOn = true;
    store.forEach([&](const PlacedFinding& placed) {
        const QByteArray record = RapfiFile::recordOf(placed);
        records += record;
        ++(record.isEmpty() ? result.skipped : result.findings);
        goesOn = progress(static_cast<int>(100 * (result.findings + result.skipped) / total));
        return goesOn;
    });
    result.error = goesOn ? replaceFile(path, RapfiFile::fileOf(std::move(records), result.findings))
                          : RapfiFile::tr("The export was cancelled.");
    return result;
}

} // namespace wuzi

#include "core/database/rapfi_exchange.h"

#include "core/database/backing_up.h"
#include "core/database/finding_rows.h"
#include "core/database/finding_store.h"
#include "core/database/rapfi_file.h"
#include "core/support/reserved_file.h"
#include "core/support/safe_files.h"

namespace wuzi {
namespace {

/// About a second's work.
constexpr std::size_t findingsPerWrite = 50'000;
constexpr int recordsPerReport = 4096;
/// Of an import's progress, the part that checks the file, and the one that checks its claims.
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

/// Whether the file has more than half of the positions of `source`.
bool holdsMostOf(QFile& input, const Source& source, const Database& database)
{
    QSet<qint64> missing;
    Statement rows(database, "SELECT position FROM findings WHERE source = ?");
    for (rows.run({source.id}); rows.next();)
        missing << rows.integer(0);
    const qsizetype all = missing.size();
    input.seek(0);
    for (RapfiFile file(input); 2 * missing.size() >= all && file.next();) {
        if (const std::optional<RapfiFile::Entry> entry = file.entry())
            missing.remove(PositionId(entry->place.rule, entry->place.board, entry->place.toMove).value());
    }
    return all == 0 || 2 * missing.size() < all;
}

/// Writes the records of one edition of a file over those of the last, so that a stop loses none.
class FileImport {
public:
    FileImport(Database& database, QFile& input, ImportResult& result)
        : m_database(database), m_result(result)
    {
        Transaction transaction(database);
        m_source = enrolFile(database, input.fileName(),
                             [&](const Source& old) { return holdsMostOf(input, old, database); });
        transaction.commit();
    }

    void add(const RapfiFile::Entry& entry)
    {
        const std::optional<Finding> finding = entry.value.finding();
        const int flags = finding || entry.value.hasNotes() ? 0 : FindingRow::IsBlank;
        m_waiting.push_back(
            FindingRow{m_source.id, false, m_source.edition, finding, flags, entry.value.bytes()}.values(
                entry.place));
        if (m_waiting.size() == findingsPerWrite)
            write();
    }

    void write()
    {
        using enum FindingRow::Column;
        // In the table's order, so that each of its pages is visited once.
        std::ranges::stable_sort(m_waiting, {},
                                 [](const QVariantList& row) { return row[IdOf].toLongLong(); });
        Transaction transaction(m_database);
        Statement renew(
            m_database,
            "UPDATE findings SET edition = ?, flags = ? WHERE position = ? AND source = ? AND record = ?");
        Statement put(m_database, FindingRow::replace);
        qint64 added = 0;
        for (const QVariantList& row : m_waiting) {
            const bool isKnown = m_source.edition > 0 && renew.run({m_source.edition, row[FlagsOf], row[IdOf],
                                                                    m_source.id, row[RecordOf]})
                                                                 .changedRows() > 0;
            if (isKnown)
                continue;
            put.run(row);
            added += (row[FlagsOf].toInt() & FindingRow::IsBlank) == 0 ? 1 : 0;
        }
        transaction.commit();
        m_result.findings += added;
        m_result.skipped += std::ssize(m_waiting) - added;
        m_waiting.clear();
    }

    /// What has come in must not contradict a proof even after a cancel, so this cannot be stopped.
    void finish(const Progress& progress)
    {
        write();
        Transaction transaction(m_database);
        if (m_source.edition > 0 && !m_result.isCancelled) {
            partOldFindings(m_database, m_source);
            execute(m_database, "DELETE FROM findings WHERE source = ? AND edition < ?",
                    {m_source.id, m_source.edition});
        }
        checkClaims(m_database, [&](int percent) {
            progress(100 - checkingPercent + percent * checkingPercent / 100);
            return true;
        });
        transaction.commit();
    }

private:
    Database& m_database;
    ImportResult& m_result;
    Source m_source;
    std::vector<QVariantList> m_waiting;
};

/// Whether a search of some position before has left `finding` behind.
bool isOutweighed(const FindingStore& store, const Placement& place, const Finding& finding)
{
    std::vector<PositionId> ids;
    for (const auto& [point, id] : idsBefore(place))
        ids.push_back(id);
    const Finding move = finding.before(Move::pass());
    return Opinions().outweigh(move) || std::ranges::any_of(store.findAmong(ids), [&](const auto& before) {
               return before.second.outweigh(move);
           });
}

/// For each position that an engine has searched: the first such engine, in the order of
/// Opinions::findings().
using Searchers = QHash<qint64, QString>;

Searchers searchersIn(const Database& database)
{
    Searchers searchers;
    Statement rows(database, "SELECT position, name FROM findings JOIN sources ON sources.id = source WHERE "
                             "NOT is_imported AND flags & ?");
    for (rows.run({FindingRow::IsSearched}); rows.next();) {
        const QString name = rows.text(1);
        searchers[rows.integer(0)] = std::min(name, searchers.value(rows.integer(0), name));
    }
    return searchers;
}

/// Whether the moves beside this one go by another source, with whose values it would be compared.
bool standsAmongAnothers(const Searchers& searchers, const Placement& place, const QString& source)
{
    return !searchers.isEmpty() && std::ranges::any_of(idsBefore(place), [&](const auto& before) {
        return searchers.value(before.second.value(), source) != source;
    });
}

/// The format has one value for a position: the proof, or else a claim, or else an estimate, Wuzi's before
/// any other. It gets all notes.
std::optional<RapfiValue> valueToExport(const FindingStore& store, const Searchers& searchers,
                                        const Placement& place, const Opinions& opinions,
                                        const std::optional<QString>& source)
{
    std::vector<Finding> findings = opinions.findings();
    std::erase_if(findings, [&](const Finding& each) {
        if (each.isSuperseded || (source && each.engine != *source))
            return true;
        return !each.isSettled() &&
               (standsAmongAnothers(searchers, place, each.engine) ||
                (!opinions.of(each.engine)->isImported && isOutweighed(store, place, each)));
    });
    std::ranges::stable_partition(findings, &Finding::isSettled);
    std::optional<RapfiValue> value;
    if (!findings.empty()) {
        const Opinion* opinion = findings.front().isProof() ? nullptr : opinions.of(findings.front().engine);
        value = opinion && !opinion->record.isEmpty() ? RapfiValue::read(opinion->record)
                                                      : RapfiValue::of(findings.front());
    }
    for (const auto& [name, opinion] : opinions.bySource) {
        if (opinion.record.isEmpty() || (source && name != *source))
            continue;
        const RapfiValue came = RapfiValue::read(opinion.record);
        if (value)
            value->addNotes(came);
        else
            value = opinion.stated ? came.withoutFinding() : came;
    }
    return value;
}

} // namespace

void importRapfiFile(Database& database, const QString& path, const Progress& progress, ImportResult& result,
                     const QByteArray& encoding)
{
    const QString name = QFileInfo(path).fileName();
    QFile input(path);
    QString fault = openToRead(input);
    if (fault.isEmpty())
        fault = checkRapfiFile(input, progress, result);
    if (!fault.isEmpty())
        result.problems << name + ": " + fault;
    if (!fault.isEmpty() || result.isCancelled)
        return;

    FileImport import(database, input, result);
    input.seek(0);
    RapfiFile file(input, encoding);
    for (qint64 read = 0; !result.isCancelled && file.next(); ++read) {
        if (const std::optional<RapfiFile::Entry> entry = file.entry())
            import.add(*entry);
        else if (file.isPosition())
            ++result.skipped;
        if (read % recordsPerReport == 0)
            result.isCancelled =
                !progress(checkingPercent + file.percentRead() * (100 - 2 * checkingPercent) / 100);
    }
    // Another program may have written to the file since it was checked. Then its earlier findings stay.
    if (!file.error().isEmpty()) {
        result.problems << name + ": " + file.error();
        result.isCancelled = true;
    }
    import.finish(progress);
    if (file.hasMetBadText())
        result.notices << name + ": " +
                              RapfiFile::tr("Some of its notes are in another encoding, and may be wrong.");
}

QString ExportResult::summary() const
{
    if (skipped == 0)
        return RapfiFile::tr("Findings written: %L1.").arg(findings);
    return RapfiFile::
        tr("Findings written: %L1. Left out, since the format has neither Caro nor set-up positions: %L2.")
            .arg(findings)
            .arg(skipped);
}

ExportResult exportRapfiFile(Database& database, const QString& path, const Replacement& replacement,
                             const Progress& progress, const QString& sourceTitle)
{
    if (!database.isOnDisk())
        return {.error = RapfiFile::tr("There is no database yet, and so nothing to export.")};
    if (const QString refusal = refusalToReplace(path, replacement); !refusal.isEmpty())
        return {.error = refusal};
    const std::optional<Source> named =
        sourceTitle.isEmpty() ? std::nullopt : sourceCalled(database, sourceTitle);
    if (!named && !sourceTitle.isEmpty())
        return {.error = RapfiFile::tr("No source is called “%1”.").arg(sourceTitle)};
    const std::optional<QString> source = named ? std::optional(named->name) : std::nullopt;
    const FindingStore store(database);
    const qint64 total = store.count();
    ExportResult result;
    QByteArray records;
    bool goesOn = true;
    const Searchers searchers = source ? Searchers() : searchersIn(database);
    qint64 visited = 0;
    qint64 recordCount = 0;
    store.forEach([&](const Placement& place, const Opinions& opinions) {
        if (const std::optional<RapfiValue> value =
                valueToExport(store, searchers, place, opinions, source)) {
            const QByteArray record = RapfiFile::recordOf(place, *value);
            records += record;
            recordCount += record.isEmpty() ? 0 : 1;
            if (value->finding() || value->hasNotes())
                ++(record.isEmpty() ? result.skipped : result.findings);
        }
        goesOn = progress(static_cast<int>(100 * ++visited / total));
        return goesOn;
    });
    result.error = goesOn ? replaceFile(path, RapfiFile::fileOf(std::move(records), recordCount))
                          : RapfiFile::tr("The export was cancelled.");
    return result;
}

} // namespace wuzi

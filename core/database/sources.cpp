#include "core/database/sources.h"

#include "core/database/finding_rows.h"
#include "core/support/safe_files.h"

#include <QFileInfo>
#include <QVersionNumber>

namespace wuzi {
namespace {

template <typename Test>
std::optional<Source> firstThat(const SourcesById& sources, const Test& test)
{
    const auto found = std::ranges::find_if(sources, test);
    return found == sources.end() ? std::nullopt : std::optional(*found);
}

std::optional<Source> named(const SourcesById& sources, const QString& name)
{
    return firstThat(sources, [&](const Source& each) { return each.name == name; });
}

Source added(const Database& database, Source source)
{
    source.id =
        Statement(database,
                  "INSERT INTO sources(name, is_imported, path, version, edition) VALUES(?, ?, ?, ?, 0)")
            .run({source.name, source.isImported, source.path, source.version})
            .insertedId();
    return source;
}

void update(const Database& database, const Source& source)
{
    execute(database, "UPDATE sources SET version = ?, edition = ? WHERE id = ?",
            {source.version, source.edition, source.id});
}

void forgetSearches(const Database& database, const Source& source)
{
    execute(database, "DELETE FROM searches WHERE engine = ifnull(?, '')", {source.name});
}

} // namespace

QString Source::titleOf(const QString& name)
{
    // Another build of Wuzi can be added as an engine.
    if (name == u"Wuzi")
        return "Wuzi (Gomocup)";
    return name.isEmpty() ? "Wuzi" : name;
}

SourcesById readSources(const Database& database)
{
    SourcesById sources;
    Statement rows(database, "SELECT id, name, is_imported, path, version, edition FROM sources");
    for (rows.run(); rows.next();)
        sources[rows.integer(0)] = {rows.integer(0), rows.text(1), rows.integer(2) != 0,
                                    rows.text(3),    rows.text(4), static_cast<int>(rows.integer(5))};
    return sources;
}

Source enrolEngine(const Database& database, const QString& name, const QString& version)
{
    const SourcesById sources = readSources(database);
    const QVersionNumber number = QVersionNumber::fromString(version).normalized();
    const auto numberOf = [](const Source& source) {
        return QVersionNumber::fromString(source.version).normalized();
    };
    QString free = name;
    std::optional<Source> known = named(sources, free);
    while (known && (known->isImported || (!number.isNull() && number < numberOf(*known)))) {
        free = Source::titleOf(free) + u' ' + (number.isNull() ? "+" : number.toString());
        known = named(sources, free);
    }
    if (!known)
        return added(database, {.name = free, .version = version});
    if (number > numberOf(*known)) {
        // Findings of a version that was never stated may well be this one's.
        if (!numberOf(*known).isNull()) {
            ++known->edition;
            forgetSearches(database, *known);
            execute(database, "DELETE FROM findings WHERE source = ? AND is_backed_up", {known->id});
        }
        known->version = version;
        update(database, *known);
    }
    return *known;
}

Source enrolFile(const Database& database, const QString& path)
{
    const SourcesById sources = readSources(database);
    const QString real = realPathOf(path);
    if (std::optional<Source> known =
            firstThat(sources, [&](const Source& each) { return each.path == real; })) {
        ++known->edition;
        update(database, *known);
        return *known;
    }
    const QString fileName = QFileInfo(path).fileName();
    QString name = fileName;
    for (int number = 2; named(sources, name); ++number)
        name = QString("%1 (%2)").arg(fileName, QString::number(number));
    return added(database, {.name = name, .isImported = true, .path = real});
}

QList<ListedSource> listSources(const Database& database)
{
    QHash<qint64, qint64> counts;
    Statement rows(
        database,
        "SELECT source, count(*) FROM findings WHERE NOT is_backed_up AND flags & ? = 0 GROUP BY source");
    for (rows.run({FindingRow::IsRefuted | FindingRow::IsBlank}); rows.next();)
        counts[rows.integer(0)] = rows.integer(1);
    QList<ListedSource> listed;
    for (const SourcesById sources = readSources(database); const Source& source : sources) {
        const qint64 proofs = source.id == Source::own ? counts.value(Source::proofs) : 0;
        if (const qint64 findings = counts.value(source.id) + proofs;
            findings > 0 || source.id != Source::own)
            listed.append({source, findings, proofs});
    }
    std::ranges::sort(listed, {}, [](const ListedSource& each) { return each.source.id; });
    return listed;
}

std::optional<Source> sourceCalled(const Database& database, const QString& title)
{
    const SourcesById sources = readSources(database);
    const std::optional<Source> exact =
        firstThat(sources, [&](const Source& each) { return Source::titleOf(each.name) == title; });
    return exact ? exact : firstThat(sources, [&](const Source& each) {
        return (each.id == Source::own && title.compare(Source::titleOf({}), Qt::CaseInsensitive) == 0) ||
               (!each.path.isEmpty() && each.path == realPathOf(title));
    });
}

bool removeSource(const Database& database, const Source& source, const std::stop_token& stop)
{
    Transaction transaction(database);
    Statement remove(database, "DELETE FROM findings WHERE position BETWEEN ? AND ? AND source = ?");
    const bool isDone = forEachRangeOfPositions([&](qint64 first, qint64 last, int /*percent*/) {
        remove.run({first, last, source.id});
        return !stop.stop_requested();
    });
    if (!isDone)
        return false;
    forgetSearches(database, source);
    if (source.id != Source::own)
        execute(database, "DELETE FROM sources WHERE id = ?", {source.id});
    transaction.commit();
    return true;
}

} // namespace wuzi

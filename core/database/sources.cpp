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

QString freeName(const SourcesById& sources, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; named(sources, name); ++number)
        name = QString("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

Source added(const Database& database, Source source)
{
    source.id = Statement(database, "INSERT INTO sources(name, is_imported, path, version, edition, "
                                    "own_name) VALUES(?, ?, ?, ?, 0, ?)")
                    .run({source.name, source.isImported, source.path, source.version, source.ownName})
                    .insertedId();
    return source;
}

void update(const Database& database, const Source& source)
{
    execute(database,
            "UPDATE sources SET name = ifnull(?, ''), path = ?, version = ?, edition = ?, own_name = ? WHERE "
            "id = ?",
            {source.name, source.path, source.version, source.edition, source.ownName, source.id});
}

/// Greater for a newer version. One with a suffix, such as "1.0-beta", comes before its release.
std::pair<QVersionNumber, bool> ageOf(const QString& version)
{
    const QVersionNumber number = QVersionNumber::fromString(version);
    return {number.normalized(), !QStringView(version).mid(number.toString().size()).contains(u'-')};
}

/// Findings of a version that was never stated may well be this one's.
bool isSupersededBy(const Source& known, const EngineIdentity& identity)
{
    const auto earlier = ageOf(known.version);
    const auto age = ageOf(identity.version);
    return !age.first.isNull() && !earlier.first.isNull() && earlier < age;
}

/// A program that has gone by its file's name keeps its findings when it is given a name.
std::optional<Source> renamedTo(const Database& database, const SourcesById& sources, const QString& name,
                                const QString& path)
{
    std::optional<Source> known = firstThat(sources, [&](const Source& each) {
        return !each.isImported && !path.isEmpty() && each.path == path &&
               each.name == QFileInfo(path).fileName();
    });
    if (known) {
        execute(database, "UPDATE OR REPLACE searches SET engine = ? WHERE engine = ?", {name, known->name});
        known->name = name;
    }
    return known;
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
    Statement rows(database, "SELECT id, name, is_imported, path, version, edition, own_name FROM sources");
    for (rows.run(); rows.next();)
        sources[rows.integer(0)] = {rows.integer(0), rows.text(1), rows.integer(2) != 0,
                                    rows.text(3),    rows.text(4), static_cast<int>(rows.integer(5)),
                                    rows.text(6)};
    return sources;
}

QString sourceNameOf(const SourcesById& sources, const QString& name, const EngineIdentity& identity)
{
    const auto age = ageOf(identity.version);
    const auto isAnother = [&](const Source& source) {
        return source.isImported || (!source.ownName.isEmpty() && !identity.ownName.isEmpty() &&
                                     source.ownName != identity.ownName);
    };
    QString free = name;
    std::optional<Source> known = named(sources, free);
    while (known && (isAnother(*known) || (!age.first.isNull() && age < ageOf(known->version)))) {
        free = Source::titleOf(free) +
               (isAnother(*known) ? " (" + identity.ownName + u')' : u' ' + identity.version);
        known = named(sources, free);
    }
    return free;
}

bool supersedesSource(const SourcesById& sources, const QString& name, const EngineIdentity& identity)
{
    const std::optional<Source> known = named(sources, name);
    return known && isSupersededBy(*known, identity);
}

Source enrolEngine(const Database& database, const QString& name, const EngineIdentity& identity)
{
    const SourcesById sources = readSources(database);
    const bool hasVersion = !ageOf(identity.version).first.isNull();
    const QString free = sourceNameOf(sources, name, identity);
    std::optional<Source> known = named(sources, free);
    if (!known && free == name)
        known = renamedTo(database, sources, name, identity.path);
    if (!known)
        return added(
            database,
            {.name = free, .path = identity.path, .version = identity.version, .ownName = identity.ownName});

    if (isSupersededBy(*known, identity)) {
        ++known->edition;
        forgetSearches(database, *known);
        execute(database, "DELETE FROM findings WHERE source = ? AND is_backed_up", {known->id});
    }
    if (hasVersion)
        known->version = identity.version;
    if (!identity.ownName.isEmpty())
        known->ownName = identity.ownName;
    if (!identity.path.isEmpty())
        known->path = identity.path;
    update(database, *known);
    return *known;
}

Source enrolFile(const Database& database, const QString& path,
                 const std::function<bool(const Source&)>& isOfThisFile)
{
    const SourcesById sources = readSources(database);
    const QString real = realPathOf(path);
    const QString fileName = QFileInfo(path).fileName();
    std::optional<Source> known =
        firstThat(sources, [&](const Source& each) { return each.isImported && each.path == real; });
    if (!known)
        known = firstThat(sources, [&](const Source& each) {
            return each.isImported && each.path.isEmpty() && each.name == fileName && isOfThisFile(each);
        });
    if (known) {
        known->path = real;
        ++known->edition;
        update(database, *known);
        return *known;
    }
    return added(database, {.name = freeName(sources, fileName), .isImported = true, .path = real});
}

void partOldFindings(const Database& database, const Source& file)
{
    if (numberFrom(database, "SELECT count(*) FROM findings WHERE source = ? AND record IS NULL",
                   {file.id}) == 0)
        return;
    const Source rest =
        added(database, {.name = freeName(readSources(database), file.name), .isImported = true});
    execute(database, "UPDATE findings SET source = ? WHERE source = ? AND record IS NULL",
            {rest.id, file.id});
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
    std::optional<Source> exact =
        firstThat(sources, [&](const Source& each) { return Source::titleOf(each.name) == title; });
    if (exact)
        return exact;
    const auto fits = [&](const Source& each) {
        const QString name = each.id == Source::own ? Source::titleOf({}) : each.ownName;
        return (!name.isEmpty() && title.compare(name, Qt::CaseInsensitive) == 0) ||
               (!each.path.isEmpty() && realPathOf(each.path) == realPathOf(title));
    };
    return std::ranges::count_if(sources, fits) == 1 ? firstThat(sources, fits) : std::nullopt;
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

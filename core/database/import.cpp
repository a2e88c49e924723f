#include "core/database/import.h"

#include "core/database/collections.h"
#include "core/database/game_adder.h"
#include "core/database/import_encodings.h"
#include "core/database/rapfi_exchange.h"
#include "core/database/sql.h"
#include "core/game/game_info.h"
#include "core/record/formats.h"
#include "core/record/formats/encodings.h"
#include "core/record/game_stream.h"
#include "core/support/reserved_file.h"
#include "core/support/safe_files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QSet>

#include <algorithm>
#include <map>

namespace wuzi {
namespace {

bool isFindingsFile(const QFileInfo& file)
{
    return file.suffix().toLower() == u"db";
}

/// In a fixed order. Of a folder, only what has an extension that Wuzi reads.
QFileInfoList filesUnder(const QString& path, const Progress& progress)
{
    if (!QFileInfo(path).isDir())
        return {QFileInfo(path)};
    QStringList patterns{"*.db"};
    for (const Format& format : allFormats())
        patterns << QString("*.") + format.extension;
    // Few such files are problem sets, and none holds games.
    patterns.removeAll("*.json");
    QFileInfoList files;
    for (QDirIterator each(path, patterns, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext() && progress(0);) {
        // The database itself may lie in the folder, and end in .db.
        if (ReservedFile::refusalOf(each.next()).isEmpty())
            files << each.fileInfo();
    }
    std::ranges::sort(files, {}, &QFileInfo::filePath);
    return files;
}

CollectionOrigin originOf(QStringList paths)
{
    for (QString& path : paths)
        path = realPathOf(path);
    paths.sort();
    paths.removeDuplicates();
    QString source = paths.first();
    for (const QString& path : std::as_const(paths)) {
        while (!(path + u'/').startsWith(source + u'/') && !QDir(source).isRoot())
            source = QFileInfo(source).path();
    }
    return {paths.join(u'\n'), source};
}

/// Whether the collection holds games of files that this import has not read, or that version 1 knew only by
/// their folder.
bool holdsOtherFiles(const Database& database, const CollectionOrigin& origin, const QSet<QString>& read)
{
    Statement rows(database,
                   "SELECT path FROM collections JOIN brought ON collection = collections.id JOIN files ON "
                   "files.id = file WHERE paths = ? AND file IN (SELECT file FROM holdings)");
    for (rows.run({origin.paths}); rows.next();) {
        if (!read.contains(rows.text(0)))
            return true;
    }
    return false;
}

class GameImport {
public:
    GameImport(Database& database, const CollectionOrigin& origin, const ImportOptions& options,
               ImportResult& result)
        : m_options(options), m_result(result), m_adder(database, origin, m_counts)
    {
    }
    /// Also after a failure, the result counts what has been written.
    ~GameImport()
    {
        m_result.games = m_counts.added;
        m_result.skipped += m_counts.skipped;
        m_result.removed = std::max<qint64>(m_counts.removed, 0);
    }
    Q_DISABLE_COPY_MOVE(GameImport)

    void read(const QFileInfo& file, bool isNamed, const Progress& progress)
    {
        const QString path = realPathOf(file.filePath());
        if (m_paths.contains(path))
            return;
        m_paths << path;
        const Rule rule = m_options.rule.value_or(usualRuleOf(file.fileName()));
        const auto goesOn = [&](int percent) {
            m_result.isCancelled |= !progress(percent);
            return !m_result.isCancelled;
        };
        const QByteArray encoding = encodingOf(path, isNamed);
        m_adder.beginFile(path);
        const ReadResult read = streamRecordFile(file.filePath(),
                                                 {.variant = {rule, m_options.size},
                                                  .encoding = encoding,
                                                  .progress = goesOn,
                                                  .isRuleGiven = m_options.rule.has_value()},
                                                 [this](const GameRecord& game) { take(game); });
        using enum GameAdder::Reading;
        const GameAdder::Reading shortfall = m_result.isCancelled ? Cancelled : Damaged;
        m_adder.endFile(read.error.isEmpty() && !read.mayBeCutOff ? Whole : shortfall);
        const QString name = file.fileName() + ": ";
        if (!read.error.isEmpty() && !m_result.isCancelled)
            m_result.problems << name + read.error;
        for (const QString& notice : read.notices)
            m_result.notices << name + notice;
        const bool differsFromGiven =
            !m_options.encoding.isEmpty() && encodingNamed(encoding) != encodingNamed(m_options.encoding);
        if (!encoding.isEmpty() && differsFromGiven)
            m_result.notices << name + Database::tr(
                                           "It is still read as %1. To change that, import the file itself.")
                                           .arg(QString(encoding));
        else if (!encoding.isEmpty())
            m_result.filesInChosenEncoding << path;
        if (read.hasBadText && read.format) {
            m_result.filesWithBadText << path;
            m_result.notices << name + Database::tr("Some text is not valid %1, so names may be wrong.")
                                           .arg(QString(read.encoding));
        }
    }

    void finish(const Database& database, const CollectionOrigin& origin)
    {
        m_adder.finish();
        if (!m_result.isCancelled && holdsOtherFiles(database, origin, m_paths))
            m_result.notices << Database::tr("The collection also keeps earlier games that are in none of "
                                             "these files. To have only these, remove it and import again.");
        for (const QString& path : std::as_const(m_counts.unchangedFiles)) {
            (m_result.isCancelled ? m_result.notices : m_result.problems)
                << QFileInfo(path).fileName() + ": " +
                       Database::tr("It seems incomplete or damaged, so the games of its last import stay.");
            m_result.filesInChosenEncoding.removeOne(path);
        }
        for (const auto& [rule, games] : m_assumed)
            m_result.notices.prepend(Database::tr("Games that state no rule, and were taken as %1: %L2. To "
                                                  "change that, import them again with their rule.")
                                         .arg(QString::fromUtf8(ruleName(rule)))
                                         .arg(games));
    }

private:
    QByteArray encodingOf(const QString& path, bool isNamed) const
    {
        if (isNamed && !m_options.encoding.isEmpty())
            return m_options.encoding;
        return encodingStillNeeded(path, m_options.fileEncodings.value(path, m_options.encoding));
    }

    void take(const GameRecord& game)
    {
        if (game.isRuleAssumed && !game.isUnplayed())
            ++m_assumed[game.variant.rule];
        m_adder.add(game);
    }

    const ImportOptions& m_options;
    ImportResult& m_result;
    GameAdder::Counts m_counts;
    GameAdder m_adder;
    QSet<QString> m_paths;
    std::map<Rule, qint64> m_assumed;
};

/// Changes whenever one of the files does, or the rule for which of their games count.
QByteArray stateOfFiles(const QFileInfoList& files)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArrayView("without false starts"));
    for (const QFileInfo& file : files) {
        const QString stamp =
            QString("/%1/%2\n").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
        hash.addData((file.fileName() + stamp).toUtf8());
    }
    return files.isEmpty() ? QByteArray() : hash.result();
}

/// As it was when the user's own collection was made.
QByteArray storedStateOfOwnGames(Database& database)
{
    Statement row(database, "SELECT state FROM collections WHERE paths = ?");
    return row.run({Collection::ownGames}).next() ? row.bytes(0) : QByteArray();
}

} // namespace

QString ImportResult::summary() const
{
    const QString counts =
        Database::tr("Games added: %L1. Findings added: %L2. Known already, or empty: %L3.")
            .arg(games)
            .arg(findings)
            .arg(skipped);
    return removed == 0
               ? counts
               : counts + u' ' +
                     Database::tr(
                         "Old copies taken out, of games that were corrected or have left their files: %L1.")
                         .arg(removed);
}

void importFiles(Database& database, const QStringList& paths, const ImportOptions& options,
                 const Progress& progress, ImportResult& result)
{
    result = {};
    QFileInfoList files;
    for (const QString& path : paths) {
        const QFileInfoList found = filesUnder(path, progress);
        result.isCancelled = !progress(0);
        if (result.isCancelled)
            return;
        if (found.isEmpty())
            result.problems << path + ": " + Database::tr("The folder holds no records.");
        files += found;
    }
    qint64 totalBytes = 1;
    for (const QFileInfo& file : files)
        totalBytes += file.size();

    const CollectionOrigin origin = originOf(paths);
    GameImport games(database, origin, options, result);
    const QSet<QString> named(paths.begin(), paths.end());
    qint64 doneBytes = 0;
    for (const QFileInfo& file : files) {
        const Progress ofFile = [&](int percent) {
            return progress(static_cast<int>((100 * doneBytes + percent * file.size()) / totalBytes));
        };
        result.isCancelled |= !ofFile(0);
        if (result.isCancelled)
            break;
        if (isFindingsFile(file))
            importRapfiFile(database, file.filePath(), ofFile, result, options.encoding);
        else
            games.read(file, named.contains(file.filePath()), ofFile);
        doneBytes += file.size();
    }
    games.finish(database, origin);
}

bool followOwnGames(Database& database, const QString& folder, const Progress& progress)
{
    const QFileInfoList files = QDir(folder).entryInfoList({"*.sgf"}, QDir::Files, QDir::Name);
    const QByteArray state = stateOfFiles(files);
    // A migrated collection has games but no state.
    if (state == storedStateOfOwnGames(database) &&
        (!files.isEmpty() || Holdings(database).gamesOf(Collection::ownGames).empty()))
        return false;

    // Read first, so that other writers wait only for the writing.
    Games games;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const bool goesOn = progress(static_cast<int>(100 * index / files.size()));
        if (!goesOn)
            return false;
        streamRecordFile(files[index].filePath(), {}, [&](const GameRecord& game) {
            // Lessons and rehearsals that were broken off would count their given moves as played.
            if (!isFalseStart(game) && (game.result().isOver() || !GameInfo::of(game).isFromPosition))
                games << game;
        });
    }
    GameAdder::Counts counts;
    GameAdder adder(database, {Collection::ownGames, Collection::ownGames}, counts);
    adder.beginFile(Collection::ownGames);
    execute(database, "UPDATE collections SET state = ? WHERE id = ?", {state, adder.rewriteFile()});
    for (const GameRecord& game : std::as_const(games))
        adder.add(game);
    adder.endFile(GameAdder::Reading::Whole);
    return true;
}

} // namespace wuzi

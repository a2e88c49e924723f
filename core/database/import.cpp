#include "core/database/import.h"

#include "core/database/game_adder.h"
#include "core/database/rapfi_exchange.h"
#include "core/database/sql.h"
#include "core/record/formats.h"
#include "core/record/game_stream.h"
#include "core/support/reserved_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QElapsedTimer>

#include <algorithm>

namespace wuzi {
namespace {

/// The most that a kill can lose.
constexpr std::chrono::milliseconds longestUnwritten{3000};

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

/// The one path, or the folder that holds them all.
QString commonSource(const QStringList& paths)
{
    const auto cleaned = [](const QString& path) {
        return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    };
    QString source = cleaned(paths.first());
    for (const QString& path : paths) {
        while (!(cleaned(path) + u'/').startsWith(source + u'/') && !QDir(source).isRoot())
            source = QFileInfo(source).path();
    }
    return source;
}

class GameImport {
public:
    GameImport(Database& database, const QString& source, const ImportOptions& options, ImportResult& result)
        : m_database(database), m_options(options), m_result(result), m_adder(database, source)
    {
        m_sinceWrite.start();
    }

    void read(const QFileInfo& file, const Progress& progress)
    {
        const Rule rule = m_options.rule.value_or(usualRuleOf(file.fileName()));
        const auto goesOn = [&](int percent) {
            m_result.isCancelled |= !progress(percent);
            return !m_result.isCancelled;
        };
        m_adder.beginFile();
        const ReadResult read = streamRecordFile(
            file.filePath(), {{rule, m_options.size}, m_options.encoding, goesOn},
            [this](const GameRecord& game) {
                m_adder.add(game);
                if (m_adder.isPartFull() || m_sinceWrite.hasExpired(longestUnwritten.count()))
                    write();
            });
        const QString name = file.fileName() + ": ";
        if (!read.error.isEmpty() && !m_result.isCancelled)
            m_result.problems << name + read.error;
        for (const QString& notice : read.notices)
            m_result.notices << name + notice;
        if (read.hasBadText && read.format)
            m_result.notices << name + Database::tr("Some text is not valid %1, so names may be wrong.")
                                           .arg(QString(read.encoding));
    }

    void write()
    {
        const qint64 skippedBefore = m_countedSkips;
        Transaction transaction(m_database);
        m_adder.writePart();
        transaction.commit();
        m_countedSkips = m_adder.skippedCount();
        m_result.skipped += m_countedSkips - skippedBefore;
        m_result.games = m_adder.addedCount();
        m_sinceWrite.restart();
    }

private:
    Database& m_database;
    const ImportOptions& m_options;
    ImportResult& m_result;
    GameAdder m_adder;
    qint64 m_countedSkips = 0;
    QElapsedTimer m_sinceWrite;
};

/// Changes whenever one of the files does.
QByteArray stateOfFiles(const QFileInfoList& files)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QFileInfo& file : files) {
        const QString stamp =
            QString("/%1/%2\n").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
        hash.addData((file.fileName() + stamp).toUtf8());
    }
    return files.isEmpty() ? QByteArray() : hash.result();
}

/// The id of the user's own collection, and the state of its folder when it was made.
std::pair<qint64, QByteArray> ownCollection(Database& database)
{
    Statement row(database, "SELECT id, state FROM collections WHERE source = ?");
    const bool isThere = row.run({Collection::ownGames}).next();
    return isThere ? std::pair(row.integer(0), row.bytes(1)) : std::pair(qint64{0}, QByteArray());
}

} // namespace

QString ImportResult::summary() const
{
    return Database::tr("Games added: %L1. Findings added: %L2. Known already, or empty: %L3.")
        .arg(games)
        .arg(findings)
        .arg(skipped);
}

void importFiles(Database& database, const QStringList& paths, const ImportOptions& options,
                 const Progress& progress, ImportResult& result)
{
    result = {};
    QFileInfoList files;
    for (const QString& path : paths) {
        const QFileInfoList found = filesUnder(path, progress);
        if (found.isEmpty())
            result.problems << path + ": " + Database::tr("The folder holds no records.");
        files += found;
    }
    qint64 totalBytes = 1;
    for (const QFileInfo& file : files)
        totalBytes += file.size();

    GameImport games(database, commonSource(paths), options, result);
    qint64 doneBytes = 0;
    for (const QFileInfo& file : files) {
        const Progress ofFile = [&](int percent) {
            return progress(static_cast<int>((100 * doneBytes + percent * file.size()) / totalBytes));
        };
        result.isCancelled |= !ofFile(0);
        if (result.isCancelled)
            break;
        if (isFindingsFile(file))
            importRapfiFile(database, file.filePath(), ofFile, result);
        else
            games.read(file, ofFile);
        doneBytes += file.size();
    }
    games.write();
}

bool followOwnGames(Database& database, const QString& folder, const Progress& progress)
{
    const QFileInfoList files = QDir(folder).entryInfoList({"*.sgf"}, QDir::Files, QDir::Name);
    const QByteArray state = stateOfFiles(files);
    if (state == ownCollection(database).second)
        return false;

    // Read first, so that other writers wait only for the writing.
    Games games;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const bool goesOn = progress(static_cast<int>(100 * index / files.size()));
        if (!goesOn)
            return false;
        streamRecordFile(files[index].filePath(), {}, [&](const GameRecord& game) { games << game; });
    }
    Transaction transaction(database);
    deleteCollection(database, ownCollection(database).first);
    execute(database, "INSERT INTO collections(source, state) VALUES(?, ?)", {Collection::ownGames, state});
    GameAdder adder(database, Collection::ownGames);
    for (const GameRecord& game : std::as_const(games)) {
        adder.add(game);
        if (adder.isPartFull())
            adder.writePart();
    }
    adder.writePart();
    transaction.commit();
    return true;
}

} // namespace wuzi

#include "core/library/game_library.h"

#include "core/game/game_info.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <QDirIterator>
#include <QPointer>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <ranges>

namespace wuzi {
namespace {

QString moveGameFile(const QString& from, const QString& to)
{
    QFile file(from);
    // Some of Qt's causes end in a full stop, and they are quoted inside a sentence.
    static const QRegularExpression fullStop("[.。]$");
    return file.rename(to) ? QString() : file.errorString().remove(fullStop);
}

} // namespace

/// While a write is under way, only the worker touches it.
struct GameLibrary::File {
    File(const GameLibrary& library, const GameId& id)
        : path(library.pathOf(id)), lock(library.m_lockFolder.filePath(id.name))
    {
    }

    /// Whether another program has changed or removed it.
    bool isChangedOnDisk() const
    {
        const auto [bytes, error] = readFileContents(path);
        return !fingerprint.isEmpty() &&
               (error.isEmpty() ? fingerprintOf(bytes) != fingerprint : !QFileInfo::exists(path));
    }

    QString path;
    StoreLock lock;
    /// Of what the file held when it was last read or written.
    QByteArray fingerprint;
};

struct GameLibrary::Entry {
    Entry(std::shared_ptr<SharedRecord> kept, std::shared_ptr<File> itsFile, Worker& worker,
          std::function<GatheredWriter::Write()> prepare)
        : game(std::move(kept)), file(std::move(itsFile)), writer(worker, std::move(prepare))
    {
    }

    /// For a game that is about to leave memory, which may hold the last copy of it. The writer must be
    /// settled.
    void saveIfFileDiffers()
    {
        if (file->isChangedOnDisk())
            writer.writeNow();
    }

    std::shared_ptr<SharedRecord> game;
    std::shared_ptr<File> file;
    GatheredWriter writer;
};

GameLibrary::GameLibrary(const QDir& dataFolder)
    : m_folder(dataFolder.absoluteFilePath("games")), m_lockFolder(dataFolder.absoluteFilePath("locks"))
{
}

GameLibrary::~GameLibrary()
{
    finish();
}

GameId GameLibrary::idOf(const QString& path) const
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const bool isMine = file.suffix() == u"sgf" && file.path() == m_folder.canonicalPath();
    return {isMine ? file.completeBaseName() : QString()};
}

bool GameLibrary::covers(const QString& path) const
{
    return !idOf(path).isNull() || isSameFile(QFileInfo(path).absolutePath(), folder());
}

void GameLibrary::add(const std::shared_ptr<SharedRecord>& game)
{
    // The time makes the folder readable. Both ends of a network game have the same, and may share the
    // folder.
    if (game->id().isNull()) {
        const QDateTime start = GameInfo::of(game->record()).start;
        game->setId(
            {(start.isValid() ? start : QDateTime::currentDateTime()).toString("yyyy-MM-dd_HH-mm-ss-") +
             QString::number(QRandomGenerator::system()->bounded(0x100000, 0x1000000), 16)});
    }
    keep(game, std::make_shared<File>(*this, game->id()));
    save(game->id());
}

GameLibrary::Opened GameLibrary::open(const GameId& id)
{
    using enum Opened::Obstacle;
    if (const auto known = m_entries.find(id.name); known != m_entries.end())
        return {known->second->game};
    const auto file = std::make_shared<File>(*this, id);
    if (QFileInfo(id.name).fileName() != id.name || !QFileInfo::exists(file->path))
        return {.obstacle = Missing};
    if (file->lock.take() == StoreLock::State::Busy)
        return {.obstacle = InUse};
    const auto [bytes, error] = readFileContents(file->path);
    if (!error.isEmpty())
        return {.obstacle = Unreadable};
    const ReadResult read = readSgf(bytes);
    if (read.games.size() != 1 || !read.error.isEmpty() || read.hasBadText)
        return {.obstacle = Damaged};
    file->fingerprint = fingerprintOf(bytes);
    const auto game = std::make_shared<SharedRecord>(read.games.first());
    game->setId(id);
    keep(game, file);
    return {game};
}

std::shared_ptr<SharedRecord> GameLibrary::rescue(const GameId& id)
{
    const ReadResult read = readRecordFile(pathOf(id));
    const QString kept = setAside(pathOf(id));
    emit notice(tr("Your last game’s file is damaged. It is kept as %1. %2")
                    .arg(QDir::toNativeSeparators(kept.isEmpty() ? pathOf(id) : kept), read.error));
    if (read.games.isEmpty())
        return nullptr;
    auto game = std::make_shared<SharedRecord>(read.games.first());
    add(game);
    return game;
}

void GameLibrary::keep(const std::shared_ptr<SharedRecord>& game, const std::shared_ptr<File>& file)
{
    const auto prepare = [this, file, record = game.get()]() -> GatheredWriter::Write {
        return [this, file, kept = record->kept()] { return write(*file, kept); };
    };
    std::unique_ptr<Entry>& entry = m_entries[game->id().name];
    entry = std::make_unique<Entry>(game, file, m_worker, prepare);
    connect(game.get(), &SharedRecord::changed, &entry->writer, &GatheredWriter::writeSoon);
    connect(&entry->writer, &GatheredWriter::tried, this, [this] {
        if (std::exchange(m_toldFailure, failure()) != failure())
            emit failureChanged();
        // Later, since it may delete the writer that is speaking.
        QMetaObject::invokeMethod(this, &GameLibrary::releaseUnused, Qt::QueuedConnection);
    });
}

QString GameLibrary::write(File& file, const GameRecord& record)
{
    if (record.isUnplayed() && file.fingerprint.isEmpty())
        return {};
    if (file.lock.take() == StoreLock::State::Busy)
        return tr("It is open in another window");
    const QByteArray bytes = writeSgf(record);
    const QByteArray wanted = fingerprintOf(bytes);
    const FileContents contents = readFileContents(file.path);
    const QByteArray found = fingerprintOf(contents.bytes);
    if (found == wanted) {
        file.fingerprint = found;
        return {};
    }
    const bool isOnlyCutShort = contents.error.isEmpty() && bytes.startsWith(contents.bytes);
    if (QFileInfo::exists(file.path) && found != file.fingerprint && !isOnlyCutShort) {
        const QString beside = unusedPath(file.path);
        if (QFile theirs(file.path); !theirs.copy(beside))
            return theirs.errorString();
        file.fingerprint = found;
        m_worker.post([this, beside] {
            emit notice(tr("Another program has changed the file of this game. Its version is kept beside "
                           "yours, as %1.")
                            .arg(QDir::toNativeSeparators(beside)));
        });
    }
    QDir().mkpath(QFileInfo(file.path).path());
    QString error = replaceFile(file.path, bytes);
    if (error.isEmpty())
        file.fingerprint = wanted;
    return error;
}

void GameLibrary::releaseUnused()
{
    const auto isUnused = [](const auto& each) {
        return each.second->game.use_count() == 1 && each.second->writer.isSettled();
    };
    for (const auto& [name, entry] : m_entries | std::views::filter(isUnused))
        entry->saveIfFileDiffers();
    std::erase_if(m_entries, isUnused);
}

bool GameLibrary::hasRemoved() const
{
    return QDirIterator(removedFolder(), {"*.sgf"}, QDir::Files | QDir::CaseSensitive).hasNext();
}

QList<GameId> GameLibrary::removedIds() const
{
    QList<GameId> ids;
    for (QDirIterator each(removedFolder(), {"*.sgf"}, QDir::Files | QDir::CaseSensitive); each.hasNext();)
        ids << GameId{each.nextFileInfo().completeBaseName()};
    return ids;
}

QString GameLibrary::remove(const GameId& id) const
{
    File file(*this, id);
    if (file.lock.take() == StoreLock::State::Busy)
        return tr("It is open in another window");
    if (!QFileInfo::exists(file.path))
        return tr("It is no longer in My games");
    QDir().mkpath(removedFolder());
    const QString removed = removedPathOf(id);
    // The game was removed before, and then copied back by hand.
    const QString earlier = unusedPath(removed);
    const bool hasMadeRoom = earlier != removed && QFile::rename(removed, earlier);
    QString failure = moveGameFile(file.path, removed);
    if (hasMadeRoom && !failure.isEmpty())
        QFile::rename(earlier, removed);
    return failure;
}

QString GameLibrary::bringBack(const GameId& id) const
{
    // Another window may have been first.
    const bool isBack = !QFileInfo::exists(removedPathOf(id)) && QFileInfo::exists(pathOf(id));
    return isBack ? QString() : moveGameFile(removedPathOf(id), pathOf(id));
}

void GameLibrary::save(const GameId& id)
{
    m_entries.at(id.name)->writer.writeNow();
}

void GameLibrary::flush()
{
    for (const auto& [name, entry] : m_entries)
        entry->writer.flush();
}

void GameLibrary::afterWrites(const QObject* context, const std::function<void()>& then)
{
    flush();
    m_worker.start([this, context = QPointer(context), then] {
        m_worker.post([context, then] {
            if (context)
                then();
        });
    });
}

void GameLibrary::finish()
{
    m_worker.finish();
    for (const auto& [name, entry] : m_entries) {
        if (entry->writer.isSettled())
            entry->saveIfFileDiffers();
    }
    flush();
    m_worker.finish();
}

QString GameLibrary::failure() const
{
    for (const auto& [name, entry] : m_entries) {
        if (!entry->writer.error().isEmpty())
            return entry->writer.error();
    }
    return {};
}

} // namespace wuzi

#include "core/workspace/old_autosaves.h"

#include "core/document/draft.h"
#include "core/document/stored_tabs.h"
#include "core/game/game_info.h"
#include "core/game/opening_record.h"
#include "core/library/resume_point.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <QJsonDocument>
#include <QSettings>

namespace wuzi {
namespace {

QStringList takeProperty(GameTree& tree, NodeId node, const char* name)
{
    QStringList values = tree.values(node, name);
    tree.setValues(node, name, {});
    return values;
}

NodeId takeCurrentNode(GameTree& tree)
{
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
        if (!takeProperty(tree, node, "WZC").isEmpty())
            return tree.isEndMark(node) ? tree.parent(node) : node;
    }
    return tree.endOfLine(NodeId::Root);
}

/// The child of `parent` in `filed` that holds what `node` holds in `game`. It is added if there is none.
NodeId counterpart(GameRecord& filed, NodeId parent, const GameRecord& game, NodeId node)
{
    for (const NodeId child : filed.tree.children(parent)) {
        if (filed.tree.mover(child) == game.tree.mover(node) &&
            filed.tree.move(child) == game.tree.move(node) && actAt(filed, child) == actAt(game, node))
            return child;
    }
    return filed.tree.addChild(parent, game.tree.mover(node), game.tree.move(node).value_or(Move()));
}

/// The autosave had the latest moves, and the filed copy the notes. Adds the one to the other, and returns
/// where `current` is now.
NodeId addAutosave(GameRecord& filed, const GameRecord& game, NodeId current)
{
    GameInfo::followSwaps(filed, GameInfo::of(game).isSwapped);
    QHash<NodeId, NodeId> places;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = game.tree.nextInTree(node)) {
        if (game.tree.isEndMark(node))
            continue;
        const NodeId place =
            node == NodeId::Root ? node : counterpart(filed, places[game.tree.parent(node)], game, node);
        places[node] = place;
        for (const Property& property : game.tree.properties(node)) {
            const bool isPlays = node == NodeId::Root ? property.name != "C" : property.name == "WZE";
            if (isPlays || filed.tree.values(place, property.name).isEmpty())
                filed.tree.setValues(place, property.name, property.values);
        }
    }
    const NodeId end = places[game.tree.endOfLine(NodeId::Root)];
    filed.tree.promote(end);
    filed.tree.endLineAt(end);
    filed.tree.setValue(NodeId::Root, "RE", game.tree.value(NodeId::Root, "RE"));
    return places.value(current, end);
}

} // namespace

QStringList OldAutosaves::migrate()
{
    for (const char* name : {"autosave", "analyse/autosave"}) {
        const QDir folder = m_workspace.dataFolder().absoluteFilePath(name);
        for (const QFileInfo& file :
             folder.entryInfoList({"game-*.sgf"}, QDir::Files, QDir::Time | QDir::Reversed))
            migrateFile(file.filePath(), QByteArray(name) == "autosave");
    }
    return m_notices;
}

void OldAutosaves::migrateFile(const QString& path, bool isOfPlay)
{
    StoreLock lock(path);
    if (lock.take() == StoreLock::State::Busy || !QFileInfo::exists(path))
        return;
    const FileContents file = readFileContents(path);
    ReadResult read = file.error.isEmpty() ? readSgf(file.bytes) : ReadResult{.error = file.error};
    QString error;
    if (!read.games.isEmpty()) {
        GameRecord& record = read.games.first();
        const NodeId node = takeCurrentNode(record.tree);
        const bool isStudy = !takeProperty(record.tree, NodeId::Root, "WZM").isEmpty();
        error = isStudy || !isOfPlay ? migrateRecord(record, node)
                                     : migrateGame(record, node, QFileInfo(path).lastModified());
        if (isStudy && isOfPlay)
            m_workspace.settings().setValue(Workspace::placeKey, "analyse");
    }
    if (!error.isEmpty()) {
        m_notices << tr("What you had open last cannot be taken up yet (%1). It is kept as %2.")
                         .arg(error, QDir::toNativeSeparators(path));
    } else if (read.games.isEmpty() || !read.error.isEmpty()) {
        const QString kept = setAside(path);
        m_notices << tr("Your last game’s file is damaged. It is kept as %1. %2")
                         .arg(QDir::toNativeSeparators(kept.isEmpty() ? path : kept), read.error);
    } else {
        QFile::remove(path);
    }
}

QString OldAutosaves::migrateGame(GameRecord game, NodeId node, const QDateTime& lastPlayed)
{
    GameLibrary& library = m_workspace.library();
    ResumePoint point{.savedCopy = QJsonDocument::fromJson(
                                       takeProperty(game.tree, NodeId::Root, "WZATTACHED").value(0).toUtf8())
                                       .object()};
    const QStringList filing = takeProperty(game.tree, NodeId::Root, "WZFILED");
    const GameInfo info = GameInfo::of(game);
    // Version 0.1 did not say where a game was filed, but both named the file after the game's start.
    const GameId id{filing.isEmpty()
                        ? (info.start.isValid() ? info.start : lastPlayed).toString("yyyy-MM-dd_HH-mm-ss-zzz")
                        : QFileInfo(filing.first()).completeBaseName()};
    auto [shared, obstacle] = library.open(id);
    if (shared && GameInfo::of(shared->record()).start == info.start &&
        GameInfo::of(shared->record()).plan.setup == info.plan.setup) {
        GameRecord filed = shared->record();
        node = addAutosave(filed, game, node);
        shared->replace(filed);
    } else {
        shared = std::make_shared<SharedRecord>(game);
        shared->setId(obstacle == GameLibrary::Opened::Obstacle::Missing ? id : GameId());
        library.add(shared);
    }
    // Those versions left undone moves in the main line.
    if (GameRecord record = shared->record();
        !record.result().isOver() && node != record.tree.endOfLine(NodeId::Root)) {
        const NodeId lastUndone = record.tree.endOfLine(node);
        record.tree.promote(node);
        record.tree.endLineAt(node);
        shared->replace(record);
        point.undone = RecordPlace::of(0, record.tree, lastUndone);
    }
    library.finish();
    if (!library.failure().isEmpty())
        return library.failure();
    const GameTree& tree = shared->record().tree;
    point.game = shared->id();
    point.unplayed = shared->record().isUnplayed() ? writeSgf(shared->record()) : QString();
    if (node != tree.endOfLine(NodeId::Root))
        point.shown = RecordPlace::of(0, tree, node);
    const People& people = m_workspace.people();
    // A game of two others was in play for whoever sat at the window.
    SlotFile file = ResumePoint::fileOf(m_workspace.dataFolder(), info.loneHuman() == Stone::None
                                                                      ? people.currentId()
                                                                      : people.ownerOf(info.people));
    return point.writeTo(file);
}

QString OldAutosaves::migrateRecord(const GameRecord& record, NodeId node)
{
    const QString drafts = m_workspace.dataFolder().absoluteFilePath("drafts");
    const QString standIn = record.tree.value(NodeId::Root, "WZOPEN");
    StoredTab tab = StoredTab::fromJson(QJsonDocument::fromJson(standIn.toUtf8()).object());
    if (standIn.isEmpty()) {
        if (record.isBlank())
            return {};
        tab = {.draftKey = Draft::newKey({}), .place = RecordPlace::of(0, record.tree, node)};
        if (QString error = Draft(drafts, tab.draftKey).write(DocumentData::fromBytes(writeSgf(record), {}));
            !error.isEmpty())
            return error;
    }
    tab.isModified = std::ranges::count(Draft::allIn(drafts), tab.draftKey, &Draft::Entry::key) > 0;
    tab.isInFront = true;
    if (const GameId id = m_workspace.library().idOf(tab.source.path); !id.isNull() && !tab.isModified)
        tab = {.game = id, .place = tab.place, .isInFront = true};
    return StoredTabs(m_workspace.dataFolder()).write({tab});
}

} // namespace wuzi

#include "core/play/autosave.h"

#include "core/game/game_setup.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <QStandardPaths>

namespace wuzi {
namespace {

/// Private properties of an autosave: the node on the board, and a root mark for a record under study.
constexpr const char* currentNodeProperty = "WZC";
constexpr const char* studyModeProperty = "WZM";

NodeId takeCurrentNodeMark(GameTree& tree)
{
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
        if (!tree.values(node, currentNodeProperty).isEmpty()) {
            tree.setValues(node, currentNodeProperty, {});
            return node;
        }
    }
    return tree.endOfLine(NodeId::Root);
}

QString timeStamp(const QDateTime& time)
{
    return time.toString("yyyy-MM-dd_HH-mm-ss-zzz");
}

} // namespace

Autosave::Autosave(GameModel& model, const QDir& dataFolder, QObject* parent)
    : QObject(parent),
      m_model(model),
      m_gamesFolder(dataFolder.absoluteFilePath("games")),
      m_slot(dataFolder.absoluteFilePath("autosave"))
{
    // One thread keeps the writes in order.
    m_writer.setMaxThreadCount(1);
    connect(&model, &GameModel::changed, this, &Autosave::save);
    connect(&model, &GameModel::gameAboutToBeReplaced, this, &Autosave::fileGame);
    // Not only at the end itself: comments are often written afterwards.
    const auto fileIfOver = [this] {
        if (m_model.record().result().isOver())
            fileGame();
    };
    connect(&model, &GameModel::recordChanged, this, fileIfOver);
    connect(&model, &GameModel::noted, this, fileIfOver);
    connect(&model, &GameModel::noted, this, &Autosave::save);
}

Autosave::~Autosave()
{
    waitUntilWritten();
}

QDir Autosave::defaultDataFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filePath("wuzi");
}

bool Autosave::resume()
{
    const QString path = m_slot.takeNewest();
    if (path.isEmpty())
        return false;
    QFile file(path);
    ReadResult read;
    if (file.open(QIODevice::ReadOnly))
        read = readSgf(file.readAll());
    else
        read.error = file.errorString();
    file.close();

    if (!read.error.isEmpty() || read.games.isEmpty())
        setAside(path, read.error);
    if (read.games.isEmpty())
        return false;

    GameRecord& record = read.games.first();
    const NodeId node = takeCurrentNodeMark(record.tree);
    const bool isStudy = !record.tree.value(NodeId::Root, studyModeProperty).isEmpty();
    record.tree.setValues(NodeId::Root, studyModeProperty, {});
    m_model.start(record, node, isStudy ? GameModel::Mode::Study : GameModel::Mode::Game);
    return true;
}

void Autosave::setAside(const QString& path, const QString& cause)
{
    const QDir folder = QFileInfo(path).dir();
    const QString kept = folder.filePath("damaged-" + timeStamp(QDateTime::currentDateTime()) + ".sgf");
    const bool isMoved = QFile::rename(path, kept);
    // What cannot be moved must not be written over either.
    if (!isMoved)
        m_slot = AutosaveSlot(folder);
    emit problem(tr("The last game’s file is damaged, and has been kept as %1. %2")
                     .arg(QDir::toNativeSeparators(isMoved ? kept : path), cause));
}

void Autosave::save()
{
    const auto standIn = m_standIn ? m_standIn() : std::nullopt;
    GameRecord snapshot = standIn.value_or(m_model.record());
    snapshot.tree.setValue(standIn ? NodeId::Root : m_model.currentNode(), currentNodeProperty, "1");
    if (m_model.mode() == GameModel::Mode::Study)
        snapshot.tree.setValue(NodeId::Root, studyModeProperty, "study");

    m_writer.start([this, snapshot, number = ++m_latestSave] {
        if (number != m_latestSave)
            return;
        // Until a replaced game is filed, the autosave is its only copy.
        const QString error = writeUnfiledGames();
        report(error.isEmpty() ? writeCurrentGame(snapshot) : error);
    });
}

void Autosave::fileGame()
{
    const GameRecord& record = m_model.record();
    const bool isBlank = record.tree.firstChild(NodeId::Root) == NodeId::None;
    if (m_model.mode() == GameModel::Mode::Game && !isBlank)
        m_writer.start([this, record] { m_unfiledGames << record; });
}

QString Autosave::writeUnfiledGames()
{
    while (!m_unfiledGames.isEmpty()) {
        const GameRecord& record = m_unfiledGames.constFirst();
        // Named by its start, so that a game filed at its end and again when it is replaced is one file.
        const QDateTime start = GameSetup::startOf(record);
        const QString name = timeStamp(start.isValid() ? start : QDateTime::currentDateTime()) + ".sgf";
        QDir().mkpath(m_gamesFolder);
        if (QString error = replaceFile(QDir(m_gamesFolder).filePath(name), writeSgf(record));
            !error.isEmpty())
            return error;
        m_unfiledGames.removeFirst();
    }
    return {};
}

QString Autosave::writeCurrentGame(const GameRecord& record)
{
    const QString path = m_slot.pathForWriting();
    return path.isEmpty() ? tr("The disk is full or read-only") : replaceFile(path, writeSgf(record));
}

void Autosave::report(const QString& error)
{
    if (!error.isEmpty() && !m_isFailing) {
        emit problem(tr("The game cannot be saved in %1 (%2). You can play on; every move tries again.")
                         .arg(QDir::toNativeSeparators(QFileInfo(m_gamesFolder).path()), error));
    }
    m_isFailing = !error.isEmpty();
}

} // namespace wuzi

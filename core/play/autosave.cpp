#include "core/play/autosave.h"

#include "core/game/game_copy.h"
#include "core/game/game_setup.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <QPointer>
#include <QStandardPaths>

namespace wuzi {
namespace {

// Private properties of an autosave. The first marks the node on the board, and the others are on the root.
constexpr const char* currentNodeProperty = "WZC";
constexpr const char* studyModeProperty = "WZM";
constexpr const char* filingProperty = "WZFILED";
constexpr const char* attachmentProperty = "WZATTACHED";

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

QStringList takeFromRoot(GameTree& tree, const char* property)
{
    QStringList values = tree.values(NodeId::Root, property);
    tree.setValues(NodeId::Root, property, {});
    return values;
}

/// `stored` is the name and the fingerprint of the game's file. Version 0.1 did not store them.
Filing resumedFiling(const GameRecord& game, const QStringList& stored)
{
    Filing filing{QFileInfo(stored.value(0)).fileName(), stored.value(1).toLatin1(),
                  stored.value(1).toLatin1()};
    // A finished game is filed before it is autosaved.
    if (game.result().isOver())
        filing.gameFingerprint = fingerprintOf(writeSgf(game));
    if (game.result().isOver() && stored.isEmpty())
        filing = {Filing::firstName(game), filing.gameFingerprint, filing.gameFingerprint};
    return filing;
}

} // namespace

Autosave::Autosave(GameModel& model, const QDir& dataFolder, QObject* parent)
    : QObject(parent),
      m_model(model),
      m_gamesFolder(dataFolder.absoluteFilePath("games")),
      m_slot(dataFolder.absoluteFilePath("autosave"))
{
    connect(&model, &GameModel::gameStarted, this, &Autosave::followNewGame);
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
#ifdef Q_OS_WIN
    // Qt follows this variable on other systems by itself.
    if (const QString folder = qEnvironmentVariable("XDG_DATA_HOME"); !folder.isEmpty())
        return QDir(folder).filePath("wuzi");
#endif
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filePath("wuzi");
}

bool Autosave::resume()
{
    const QString path = m_slot.takeNewest();
    if (path.isEmpty())
        return false;
    const FileContents file = readFileContents(path);
    ReadResult read = file.error.isEmpty() ? readSgf(file.bytes) : ReadResult{.error = file.error};

    if (!read.error.isEmpty() || read.games.isEmpty())
        setAside(path, read.error);
    if (read.games.isEmpty())
        return false;

    GameRecord& record = read.games.first();
    const NodeId node = takeCurrentNodeMark(record.tree);
    const bool isStudy = !takeFromRoot(record.tree, studyModeProperty).isEmpty();
    if (isStudy && m_takeStudy) {
        m_takeStudy(record, node);
        return true;
    }
    m_attachment = takeFromRoot(record.tree, attachmentProperty).value(0);
    const QStringList storedFiling = takeFromRoot(record.tree, filingProperty);
    adopt(record, resumedFiling(record, storedFiling));
    m_model.start(record, node, isStudy ? GameModel::Mode::Study : GameModel::Mode::Game);
    emit resumed();
    return true;
}

void Autosave::continueGame(const GameRecord& game, const QString& name, const QByteArray& fileFingerprint)
{
    // The variations stay in the file.
    m_model.startAtEnd(mainLineOf(game));
    adopt(m_model.record(), Filing::of(m_model.record(), name, fileFingerprint));
    save();
}

void Autosave::acceptNotes(const QString& name, const QByteArray& fileFingerprint)
{
    m_writer.start([filing = m_filing, name, fileFingerprint] {
        if (filing->name == name)
            filing->fileFingerprint = fileFingerprint;
    });
    save();
}

void Autosave::fileNow(const QObject* context, const std::function<void(const QString&)>& then)
{
    fileGame();
    m_writer.start([this, filing = m_filing, context = QPointer(context), then] {
        const bool isFiled = writeUnfiledGames().isEmpty();
        const QFileInfo file(QDir(m_gamesFolder), filing->name);
        m_writer.post([context, then, path = isFiled && file.isFile() ? file.filePath() : QString()] {
            if (context)
                then(path);
        });
    });
    // It remembers the file, and reports a failure.
    save();
}

void Autosave::setAttachment(const QString& text)
{
    m_attachment = text;
    save();
}

void Autosave::followNewGame()
{
    if (m_start.isValid() && m_start == GameSetup::startOf(m_model.record()))
        return;
    m_attachment.clear();
    adopt(m_model.record(), {});
}

void Autosave::adopt(const GameRecord& game, const Filing& filing)
{
    m_start = GameSetup::startOf(game);
    m_filing = std::make_shared<Filing>(filing);
}

void Autosave::setAside(const QString& path, const QString& cause)
{
    const QDir folder = QFileInfo(path).dir();
    const QString kept = folder.filePath("damaged-" + fileTimeStamp(QDateTime::currentDateTime()) + ".sgf");
    const bool isMoved = QFile::rename(path, kept);
    // What cannot be moved must not be written over either.
    if (!isMoved)
        m_slot = AutosaveSlot(folder);
    emit problem(tr("Your last game’s file is damaged. It is kept as %1. %2")
                     .arg(QDir::toNativeSeparators(isMoved ? kept : path), cause));
}

void Autosave::save()
{
    const auto standIn = m_standIn ? m_standIn() : std::nullopt;
    GameRecord snapshot = standIn.value_or(m_model.record());
    snapshot.tree.setValue(standIn ? NodeId::Root : m_model.currentNode(), currentNodeProperty, "1");
    if (m_model.mode() == GameModel::Mode::Study)
        snapshot.tree.setValue(NodeId::Root, studyModeProperty, "study");

    snapshot.tree.setValue(NodeId::Root, attachmentProperty, m_attachment);
    m_writer.start([this, snapshot, filing = m_filing, number = ++m_latestSave] {
        if (number != m_latestSave)
            return;
        // Until a replaced game is filed, the autosave is its only copy.
        const QString error = writeUnfiledGames();
        report(error.isEmpty() ? writeCurrentGame(snapshot, *filing) : error);
    });
}

void Autosave::fileGame()
{
    const GameRecord& record = m_model.record();
    const bool isBlank = record.tree.firstChild(NodeId::Root) == NodeId::None;
    if (m_model.mode() == GameModel::Mode::Game && !isBlank)
        m_writer.start([this, record, filing = m_filing] { m_unfiledGames.emplaceBack(record, filing); });
}

QString Autosave::writeUnfiledGames()
{
    while (!m_unfiledGames.isEmpty()) {
        const auto& [game, filing] = m_unfiledGames.constFirst();
        QString error = filing->write(game, m_gamesFolder);
        if (!error.isEmpty())
            return error;
        m_unfiledGames.removeFirst();
    }
    return {};
}

QString Autosave::writeCurrentGame(GameRecord record, const Filing& filing)
{
    if (!filing.name.isEmpty())
        record.tree.setValues(NodeId::Root, filingProperty, {filing.name, filing.fileFingerprint});
    const QString path = m_slot.pathForWriting();
    return path.isEmpty() ? tr("The disk is full or read-only") : replaceFile(path, writeSgf(record));
}

void Autosave::report(const QString& error)
{
    if (!error.isEmpty() && !m_isFailing) {
        emit problem(tr("Your game cannot be saved in %1 (%2). You can play on, and Wuzi will try again "
                        "after each move.")
                         .arg(QDir::toNativeSeparators(QFileInfo(m_gamesFolder).path()), error));
    }
    m_isFailing = !error.isEmpty();
}

} // namespace wuzi

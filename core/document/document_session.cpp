#include "core/document/document_session.h"

#include "core/game/game_setup.h"
#include "core/record/formats/sgf.h"
#include "core/support/safe_files.h"

#include <QJsonDocument>
#include <QScopedValueRollback>

#include <algorithm>

namespace wuzi {
namespace {

/// On the root of an autosave that only names the open record.
constexpr const char* standInProperty = "WZOPEN";

/// Such a record is usually left for a game that starts from it, so there is no need to say that it is kept.
bool isBareSetUp(const Document& document)
{
    return document.source.path.isEmpty() && document.gameCount() == 1 &&
           document.game(0).tree.firstChild(NodeId::Root) == NodeId::None;
}

} // namespace

DocumentSession::DocumentSession(GameModel& model, Autosave& autosave, const QDir& dataFolder,
                                 QObject* parent)
    : QObject(parent),
      m_model(model),
      m_autosave(autosave),
      m_draftFolder(dataFolder.absoluteFilePath("drafts"))
{
    m_document.read.games = {model.record()};
    connect(&model, &GameModel::gameStarted, this, &DocumentSession::followNewGame);
    connect(&model, &GameModel::recordChanged, this, &DocumentSession::followEdit);
    autosave.setStandIn([this] { return standIn(); });
}

DocumentSession::~DocumentSession()
{
    m_opening.cancel();
    disconnect();
    // A save just before quitting must still retire its draft.
    while (m_savesRunning > 0) {
        waitUntilWritten();
        QCoreApplication::sendPostedEvents(&m_files, QEvent::MetaCall);
    }
    waitUntilWritten();
    m_autosave.setStandIn({});
}

void DocumentSession::listDrafts(const std::function<void(QList<Draft::Entry>)>& then)
{
    const auto list = [folder = m_draftFolder](const Progress& /*progress*/) {
        QList<Draft::Entry> drafts = Draft::newest(folder, std::numeric_limits<int>::max());
        drafts.removeIf([](const Draft::Entry& draft) { return !draft.isModified; });
        return drafts;
    };
    m_listing.start(list, then);
}

void DocumentSession::takeUp()
{
    if (m_draft || m_opening.isRunning())
        return;
    if (standInOnBoard().isEmpty())
        openRecord(m_model.record(), m_model.currentNode());
    else
        resume(standInOnBoard());
}

bool DocumentSession::isFiledGame() const
{
    return m_draft && !m_gamesFolder.isEmpty() && QFileInfo(m_document.source.path).path() == m_gamesFolder;
}

void DocumentSession::open(RecordSource source, Edits edits)
{
    source.path = QFileInfo(source.path).absoluteFilePath();
    if (edits == Edits::Restore && m_draft && m_document.isModified &&
        source.path == m_document.source.path) {
        cancelOpening();
        emit opened(false);
        return;
    }
    startOpening(QFileInfo(source.path).fileName(), [folder = m_draftFolder, source,
                                                     edits](const Progress& progress) {
        const QStringList keys = edits == Edits::Restore ? Draft::keysOf(folder, source.path) : QStringList();
        return load(folder, keys, source, progress);
    });
}

void DocumentSession::openText(const QString& text, Variant variant)
{
    startOpening(Document().name(), [text, variant](const Progress& progress) {
        return Loaded{Document::fromBytes(text.toUtf8(), {{}, "UTF-8", variant}, progress), {}};
    });
}

void DocumentSession::openDraft(const Draft::Entry& draft)
{
    if (m_draft && m_draft->key() == draft.key) {
        cancelOpening();
        emit opened(true);
        return;
    }
    const RecordSource source{draft.path};
    startOpening(Document{.source = source}.name(),
                 [folder = m_draftFolder, draft, source](const Progress& progress) {
                     return load(folder, {draft.key}, source, progress);
                 });
}

void DocumentSession::cancelOpening()
{
    if (!m_opening.isRunning())
        return;
    m_opening.cancel();
    emit openingEnded();
    dropStandIn(m_isResuming);
}

void DocumentSession::openRecord(const GameRecord& record, NodeId node)
{
    Document document = Document::fromBytes(writeSgf(record), {});
    document.place = RecordPlace::of(0, record.tree, node);
    cancelOpening();
    install({document, {}});
}

std::function<void()> DocumentSession::wayBack()
{
    if (!m_draft)
        return [this, game = m_model.record(), node = m_model.currentNode()] { m_model.start(game, node); };
    m_document.place = presentPlace();
    return [this, document = m_document, key = m_draft->key()] {
        cancelOpening();
        install({document, std::make_shared<Draft>(m_draftFolder, key)});
        if (document.isModified)
            writeDraft();
    };
}

void DocumentSession::showGame(int index)
{
    if (index == m_document.place.game || index < 0 || index >= m_document.gameCount())
        return;
    const GameRecord game = m_document.game(index);
    m_document.place = RecordPlace::of(index, game.tree, firstNodeToShow(game));
    startGame();
}

void DocumentSession::revert()
{
    if (!m_draft)
        return;
    // The edits go only once there is something to put in their place.
    m_opening.start(
        [document = m_document](const Progress& progress) {
            return Loaded{document.source.path.isEmpty()
                              ? Document::fromBytes(document.bytes, document.origin, progress)
                              : Document::fromFile(document.source, progress),
                          {}};
        },
        [this](Loaded loaded) {
            emit openingEnded();
            if (loaded.document.gameCount() == 0) {
                emit openFailed(loaded.document);
                return;
            }
            m_document.isModified = false;
            loaded.document.place = presentPlace();
            install(std::move(loaded));
            emit opened(true);
        });
    emit openingStarted(m_document.name());
}

void DocumentSession::save(const SaveRequest& request)
{
    startSave(request, false);
}

void DocumentSession::saveIfFiled()
{
    if (isFiledGame() && m_document.isModified && !m_isLeftToUser)
        startSave({m_document.source.path}, true);
}

void DocumentSession::startSave(const SaveRequest& request, bool isQuiet)
{
    ++m_savesRunning;
    m_document.edited.insert(m_document.place.game, keptRecord());
    Document toSave = m_document;
    // The branch may begin among moves that are only tried.
    if (request.branch)
        toSave.edited.insert(toSave.place.game, m_model.record());
    m_files.start([this, request, isQuiet, document = std::move(toSave), draft = m_draft,
                   gamesFolder = m_gamesFolder, number = m_documentNumber]() mutable {
        if (m_lastSave.first == number && m_lastSave.second.source.path == document.source.path)
            document.fingerprint = m_lastSave.second.fingerprint;
        const bool isFiled = QFileInfo(request.path).path() == gamesFolder;
        const SaveResult result =
            isFiled ? saveFiledGame(document, request) : saveDocument(document, request);
        if (result.isHome)
            m_lastSave = {number, result};
        // Here and not only afterwards, since the record may have left the board by then.
        if (draft && result.isHome && !result.hasDropped && result.source.path == document.source.path)
            draft->remove();
        m_files.post([this, request, isQuiet, result, number, saved = document.edited] {
            --m_savesRunning;
            if (number == m_documentNumber) {
                m_isLeftToUser = !result.isHome && (isQuiet || m_isLeftToUser);
                if (result.isHome && (!isQuiet || m_savesRunning == 0))
                    takeSaveResult(result, saved);
                emit changed();
            }
            if (const QFileInfo file(result.source.path); result.isHome && file.path() == m_gamesFolder)
                emit filedGameSaved(file.fileName(), result.fingerprint);
            if (!isQuiet || !result.isHome)
                emit saveEnded(request, result);
        });
    });
}

DocumentSession::Loaded DocumentSession::load(const QString& folder, const QStringList& keys,
                                              const RecordSource& source, const Progress& progress)
{
    QStringList notices;
    for (const QString& key : keys) {
        auto draft = std::make_shared<Draft>(folder, key);
        // Its copy of the file may be out of date, and holds nothing of the user's.
        if (!source.path.isEmpty())
            draft->removeIfUnedited();
        auto document = draft->restore(progress);
        if (document && document->gameCount() > 0)
            return {std::move(*document), draft};
        if (document)
            notices << document->read.error;
    }
    Document document =
        source.path.isEmpty()
            ? Document{.read = {.error = tr("It no longer exists, or it is open in another window.")}}
            : Document::fromFile(source, progress);
    document.read.notices += notices;
    return {document, {}};
}

void DocumentSession::startOpening(const QString& name, std::function<Loaded(const Progress&)> work,
                                   bool isResumed)
{
    m_isResuming = isResumed;
    m_opening.start(std::move(work), [this, isResumed](Loaded loaded) {
        emit openingEnded();
        if (loaded.document.gameCount() > 0) {
            install(std::move(loaded));
            emit opened(isResumed);
            return;
        }
        dropStandIn(isResumed);
        emit openFailed(loaded.document);
    });
    emit openingStarted(name);
}

void DocumentSession::resume(const QJsonObject& standIn)
{
    const RecordSource source = RecordSource::fromJson(standIn["source"].toObject());
    const auto work = [folder = m_draftFolder, standIn, source](const Progress& progress) {
        Loaded loaded = load(folder, {standIn["draft"].toString()}, source, progress);
        loaded.document.place = RecordPlace::fromJson(standIn["place"].toObject());
        return loaded;
    };
    startOpening(Document{.source = source}.name(), work, true);
}

std::optional<GameRecord> DocumentSession::standIn() const
{
    if (!m_draft)
        return std::nullopt;
    const QJsonObject json{{"source", m_document.source.toJson()},
                           {"draft", m_draft->key()},
                           {"place", presentPlace().toJson()}};
    GameRecord record{m_model.record().variant};
    record.tree.setValue(NodeId::Root, standInProperty, QJsonDocument(json).toJson(QJsonDocument::Compact));
    return record;
}

QJsonObject DocumentSession::standInOnBoard() const
{
    const QString text = m_draft ? QString() : m_model.record().tree.value(NodeId::Root, standInProperty);
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

/// The stand-in that the autosave resumed is no record to play on.
void DocumentSession::dropStandIn(bool wasResuming)
{
    if (standInOnBoard().isEmpty())
        return;
    if (!m_holdsOnlyRecords)
        m_model.start(GameSetup().newRecord(QDateTime::currentDateTime()));
    else if (wasResuming)
        install({Document::fromBytes(writeSgf(GameRecord()), {}), {}});
}

void DocumentSession::install(Loaded loaded)
{
    Q_ASSERT(loaded.document.gameCount() > 0);
    // A record that was left open, and is replaced before it has been read again.
    if (const QString key = standInOnBoard()["draft"].toString(); !key.isEmpty() && !loaded.draft)
        m_files.start([folder = m_draftFolder, key] { Draft(folder, key).removeIfUnedited(); });
    // So that it comes back at the move where it was left.
    if (m_draft && m_document.isModified && m_savesRunning == 0)
        writeDraft();
    leave();
    m_document = std::move(loaded.document);
    m_saved = m_document.isModified ? std::nullopt : std::optional(m_document.edited);
    m_document.place.game = std::clamp(m_document.place.game, 0, m_document.gameCount() - 1);
    m_draft = loaded.draft ? loaded.draft
                           : std::make_shared<Draft>(m_draftFolder, Draft::newKey(m_document.source.path));
    startGame();
    if (m_document.source.path.isEmpty())
        writeDraft();
}

void DocumentSession::startGame()
{
    const GameRecord game = m_document.game(m_document.place.game);
    {
        const QScopedValueRollback starting(m_isStarting, true);
        m_model.start(game, m_document.place.nodeIn(game.tree), GameModel::Mode::Study);
    }
    emit changed();
}

void DocumentSession::leave()
{
    ++m_documentNumber;
    m_isLeftToUser = false;
    m_latestWrite = std::make_shared<std::atomic<quint64>>();
    if (m_draft && !m_document.isModified)
        removeDraft(m_draft);
    else if (m_draft && !m_isFailing && m_savesRunning == 0 && !isBareSetUp(m_document))
        emit editsKept(m_document.name());
    // Freeing a large collection takes a moment.
    m_files.start([document = std::exchange(m_document, {}), draft = std::exchange(m_draft, {}),
                   saved = std::exchange(m_saved, {})] {});
}

void DocumentSession::followNewGame()
{
    if (m_isStarting)
        return;
    leave();
    m_document.read.games = {m_model.record()};
    const QJsonObject saved = QJsonDocument::fromJson(m_autosave.attachment().toUtf8()).object();
    if (!saved.isEmpty()) {
        m_document.source = RecordSource::fromJson(saved);
        m_document.fingerprint = saved["fingerprint"].toString().toLatin1();
        m_document.isModified =
            saved["game"].toString().toLatin1() != fingerprintOf(writeSgf(m_model.record()));
        if (!m_document.isModified)
            m_saved.emplace();
    }
    emit changed();
    if (!standInOnBoard().isEmpty() && !m_holdsOnlyRecords) {
        resume(standInOnBoard());
    } else if (m_opening.isRunning()) {
        m_opening.cancel();
        emit openingEnded();
    }
}

void DocumentSession::followEdit()
{
    if (m_isStarting)
        return;
    m_document.edited.insert(m_document.place.game, keptRecord());
    if (!m_draft && m_document.source.path.isEmpty())
        return;
    const bool wasModified = std::exchange(m_document.isModified, !isAsSaved());
    if (m_draft && (wasModified || m_document.isModified))
        writeDraft();
    saveIfFiled();
    if (m_document.isModified != wasModified)
        emit changed();
}

/// It is again once every edit has been undone. While a save runs, the file is about to change.
bool DocumentSession::isAsSaved() const
{
    return m_saved && m_savesRunning == 0 && std::ranges::all_of(m_document.edited.keys(), [this](int index) {
               const GameRecord now = m_document.game(index);
               const GameRecord saved = m_saved->value(index, m_document.read.games[index]);
               return now.variant == saved.variant && now.tree.isRestoredTo(saved.tree);
           });
}

void DocumentSession::takeSaveResult(const SaveResult& result, const QMap<int, GameRecord>& saved)
{
    // What the file lacks stays in the draft.
    m_saved = result.hasDropped ? std::nullopt : std::optional(saved);
    m_document.source = result.source;
    m_document.fingerprint = result.fingerprint;
    m_document.isPartial = false;
    m_document.isModified = result.hasDropped || m_document.edited != saved;
    if (m_draft) {
        const auto earlier =
            std::exchange(m_draft, std::make_shared<Draft>(m_draftFolder, Draft::newKey(result.source.path)));
        if (m_document.isModified)
            writeDraft();
        m_autosave.save();
        removeDraft(earlier);
    } else {
        QJsonObject json = result.source.toJson();
        json["fingerprint"] = QString(result.fingerprint);
        json["game"] = QString(fingerprintOf(writeSgf(saved.first())));
        m_autosave.setAttachment(QJsonDocument(json).toJson(QJsonDocument::Compact));
    }
}

GameRecord DocumentSession::keptRecord() const
{
    GameRecord record = m_model.record();
    if (const NodeId tried = m_triedBranch(); tried != NodeId::None)
        record.tree.detach(tried);
    return record;
}

RecordPlace DocumentSession::presentPlace() const
{
    const GameTree tree = keptRecord().tree;
    return RecordPlace::of(m_document.place.game, tree, tree.nearestInTree(m_model.currentNode()));
}

void DocumentSession::writeDraft()
{
    m_document.place = presentPlace();
    m_files.start(
        [this, document = m_document, draft = m_draft, latest = m_latestWrite, number = ++*m_latestWrite] {
            if (number != *latest)
                return;
            const QString error = draft->write(document);
            const bool wasFailing = m_isFailing.exchange(!error.isEmpty());
            if (m_isFailing && !wasFailing)
                emit problem(
                    tr("Your unsaved edits cannot be backed up (%1). Save the record before you leave it.")
                        .arg(error));
        });
}

void DocumentSession::removeDraft(const std::shared_ptr<Draft>& draft)
{
    m_files.start([draft] { draft->remove(); });
}

} // namespace wuzi

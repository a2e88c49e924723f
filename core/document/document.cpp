#include "core/document/document.h"

#include "core/library/played_games.h"
#include "core/record/formats/sgf.h"

#include <algorithm>

namespace wuzi {

Document::Document(DocumentData data, const QString& draftFolder, std::shared_ptr<Draft> draft)
    : m_data(std::move(data)),
      m_draftFolder(draftFolder),
      m_draft(draft ? std::move(draft)
                    : std::make_shared<Draft>(draftFolder, Draft::newKey(m_data.source.path)))
{
    if (!m_data.isModified)
        m_saved = m_data;
    const RecordPlace stored = m_data.place;
    showGame(std::clamp(stored.game, 0, gameCount() - 1));
    m_node = stored.nodeIn(m_shown->record().tree);
    connect(&m_writer, &GatheredWriter::tried, this, &Document::draftWritten);
    if (source().path.isEmpty() && !isSpare())
        m_writer.writeNow();
}

Document::Document(const std::shared_ptr<SharedRecord>& game, const QJsonObject& copy)
    : m_shown(game), m_node(firstNodeToShow(game->record()))
{
    m_data.read.games = {game->kept()};
    follow(0, game);
    if (copy.isEmpty())
        return;
    m_data.source = RecordSource::fromJson(copy);
    m_data.fingerprint = copy["fingerprint"].toString().toLatin1();
    m_data.isModified = copy["game"].toString().toLatin1() != fingerprintOf(writeSgf(game->kept()));
    if (!m_data.isModified)
        m_saved = m_data;
}

Document::~Document()
{
    // Whoever asked for a save still hears how it ended, but nobody looks at this document again.
    disconnect(this, &Document::changed, nullptr, nullptr);
    disconnect(this, &Document::draftWritten, nullptr, nullptr);
    finishWriting();
    // Freeing a large collection takes a moment.
    QThreadPool::globalInstance()->start([data = std::move(m_data), saved = std::move(m_saved)] {});
}

DocumentData Document::data() const
{
    DocumentData now = m_data;
    for (const auto& [slot, record] : m_records.asKeyValueRange()) {
        if (const GameRecord kept = record->kept(); kept != now.read.games.at(slot))
            now.edited.insert(slot, kept);
    }
    now.place = place();
    return now;
}

QString Document::name() const
{
    if (gameId().isNull() || !source().path.isEmpty())
        return m_data.name();
    return PlayedGames::titleOf(m_shown->record());
}

bool Document::isSpare() const
{
    const GameRecord& record = m_shown->record();
    return m_draft && source().path.isEmpty() && !isModified() && gameCount() == 1 && record.isUnplayed() &&
           record.tree.properties(NodeId::Root).isEmpty() && !m_history.toUndo() && !m_history.toRedo() &&
           !m_isSaving;
}

RecordPlace Document::place() const
{
    const GameTree tree = m_shown->kept().tree;
    return RecordPlace::of(shownGame(), tree, tree.nearestInTree(m_node));
}

void Document::showGame(int index)
{
    const std::shared_ptr<SharedRecord> record = recordIn(m_data.slotOf(index));
    m_data.place.game = index;
    if (std::exchange(m_shown, record) != record)
        m_node = firstNodeToShow(m_shown->record());
}

std::shared_ptr<SharedRecord> Document::recordIn(int slot)
{
    if (!m_records.contains(slot)) {
        follow(slot, std::make_shared<SharedRecord>(m_data.inSlot(slot)));
        m_data.edited.remove(slot);
    }
    return m_records[slot];
}

void Document::follow(int slot, const std::shared_ptr<SharedRecord>& record)
{
    m_records.insert(slot, record);
    connect(record.get(), &SharedRecord::changed, this, &Document::followEdit);
}

int Document::addGame(const GameRecord& game)
{
    m_data.addGame(writeSgf(game));
    return static_cast<int>(m_data.read.games.size()) - 1;
}

void Document::setOrder(const QList<int>& order, int slot)
{
    m_data.order = order;
    showGame(static_cast<int>(order.contains(slot) ? order.indexOf(slot)
                                                   : std::min<qsizetype>(shownGame(), order.size() - 1)));
    followEdit();
    emit changed();
}

void Document::setBrowsing(bool isBrowsing)
{
    m_isBrowsing = isBrowsing;
    emit changed();
}

void Document::followEdit()
{
    if (!m_draft && source().path.isEmpty())
        return;
    const bool wasModified = std::exchange(m_data.isModified, !isAsSaved());
    // The first edit is written at once, since the list of tabs is about to name its draft. Moves that are
    // only tried are no edit, but a record without a file needs a draft for them to come back to.
    if (m_draft && (wasModified || (!isModified() && source().path.isEmpty())))
        m_writer.writeSoon();
    else if (m_draft && isModified())
        m_writer.writeNow();
    if (isModified() != wasModified)
        emit changed();
}

/// True again once every edit has been undone.
bool Document::isAsSaved() const
{
    if (!m_saved || (m_data.order && order() != m_saved->slotsInOrder()))
        return false;
    return std::ranges::all_of(m_records.keys(), [this](int slot) {
        if (m_data.order && !m_data.order->contains(slot))
            return true;
        const GameRecord now = m_records[slot]->kept();
        const GameRecord saved = m_saved->inSlot(slot);
        return now.variant == saved.variant && now.isRuleAssumed == saved.isRuleAssumed &&
               now.tree.isRestoredTo(saved.tree);
    });
}

GatheredWriter::Write Document::prepareDraft()
{
    m_draftedPlace = place();
    if (isModified() || (source().path.isEmpty() && !m_isClosed && !isSpare()))
        return [draft = m_draft, now = data()] { return draft->write(now); };
    return [draft = m_draft] {
        draft->remove();
        return QString();
    };
}

void Document::save(const SaveRequest& request)
{
    if (std::exchange(m_isSaving, true))
        return;
    DocumentData saved = data();
    // A branch may begin among moves that are only tried.
    if (request.branch)
        saved.edited.insert(shownSlot(), m_shown->record());
    m_writer.flush();
    m_worker.start([this, request, saved] {
        m_worker.post([this, saved, result = saveDocument(saved, request)] {
            m_isSaving = false;
            if (result.isHome)
                takeSaveResult(result, saved);
            emit saveEnded(result);
        });
    });
}

void Document::takeSaveResult(const SaveResult& result, const DocumentData& saved)
{
    const bool hasMoved = result.source.path != source().path;
    m_saved = result.hasDropped ? std::nullopt : std::optional(saved);
    m_data.source = result.source;
    m_data.fingerprint = result.fingerprint;
    m_data.isPartial = false;
    m_data.isModified = !isAsSaved();
    if (m_draft) {
        // A draft is found by the path of its file.
        const auto earlier =
            hasMoved
                ? std::exchange(m_draft, std::make_shared<Draft>(m_draftFolder, Draft::newKey(source().path)))
                : nullptr;
        m_writer.writeNow();
        if (earlier)
            m_worker.start([earlier] { earlier->remove(); });
    }
    emit changed();
}

QJsonObject Document::savedCopy() const
{
    if (source().path.isEmpty())
        return {};
    QJsonObject json = source().toJson();
    json["fingerprint"] = QString(m_data.fingerprint);
    json["game"] = m_saved ? QString(fingerprintOf(writeSgf(m_saved->game(0)))) : QString();
    return json;
}

bool Document::keepIfLastCopy()
{
    finishWriting();
    if (!m_draft || isModified() || !m_data.hasLostItsFile())
        return false;
    // Without the path, so that the file's name opens what is left of it.
    m_data.source.path.clear();
    m_saved.reset();
    m_data.isModified = true;
    m_draft = std::make_shared<Draft>(m_draftFolder, Draft::newKey({}));
    m_writer.writeNow();
    emit changed();
    return true;
}

bool Document::close(bool discarded)
{
    if (!m_draft)
        return true;
    finishWriting();
    if (isModified() && !discarded && failure().isEmpty() && place() == m_draftedPlace)
        return true;
    m_isClosed = true;
    m_data.isModified &= !discarded;
    m_writer.writeNow();
    m_worker.finish();
    m_isClosed = failure().isEmpty();
    return m_isClosed;
}

} // namespace wuzi

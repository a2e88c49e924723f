#include "core/document/tabs.h"

#include "core/game/game_info.h"
#include "core/library/played_games.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <algorithm>

namespace wuzi {
namespace {

bool namesSameRecord(const StoredTab& one, const StoredTab& other)
{
    if (!one.game.isNull() || one.isModified || other.isModified || one.source.path.isEmpty())
        return one.game == other.game && one.draftKey == other.draftKey;
    return one.source.path == other.source.path;
}

} // namespace

Tabs::Tabs(GameLibrary& library, const QDir& dataFolder)
    : m_library(library),
      m_draftFolder(dataFolder.absoluteFilePath("drafts")),
      m_file(std::make_shared<StoredTabs>(dataFolder)),
      m_writer(m_worker, [this]() -> GatheredWriter::Write {
          QList<StoredTab> tabs;
          for (int index = 0; index < count(); ++index) {
              if (!m_tabs[index]->document || !m_tabs[index]->document->isSpare())
                  tabs << at(index);
          }
          return [file = m_file, tabs] { return file->write(tabs); };
      })
{
    auto blank =
        std::make_unique<Document>(DocumentData::fromBytes(writeSgf(GameRecord()), {}), m_draftFolder);
    for (const StoredTab& stored : m_file->takeAll()) {
        if (find([&](const StoredTab& known) { return namesSameRecord(known, stored); }) < 0)
            m_tabs.push_back(std::make_unique<Tab>(Tab{stored}));
    }
    install(std::move(blank));
    connect(&m_model, &GameModel::changed, &m_writer, &GatheredWriter::writeSoon);
}

Tabs::~Tabs()
{
    disconnect();
    m_reading.cancel();
    for (const auto& tab : m_tabs) {
        if (tab->document)
            tab->document->keepIfLastCopy();
    }
    finishWriting();
}

int Tabs::indexOf(const Document* document) const
{
    const auto found =
        std::ranges::find(m_tabs, document, [](const auto& tab) { return tab->document.get(); });
    return found == m_tabs.end() || !document ? -1 : static_cast<int>(found - m_tabs.begin());
}

int Tabs::indexOfFile(const QString& path) const
{
    return find([&](const StoredTab& tab) {
        return !path.isEmpty() && (tab.source.path == path || isSameFile(tab.source.path, path));
    });
}

int Tabs::find(const std::function<bool(const StoredTab&)>& isWanted) const
{
    for (int index = 0; index < count(); ++index) {
        if (isWanted(at(index)))
            return index;
    }
    return -1;
}

StoredTab Tabs::at(int index) const
{
    const Document* document = m_tabs[index]->document.get();
    if (!document)
        return m_tabs[index]->stored;
    StoredTab tab{document->gameId(),     document->source(),     document->draftKey(), document->place(), {},
                  document->isModified(), document->isBrowsing(), document == &front()};
    tab.showsTree = document->showsTree();
    const GameRecord& record = document->shownRecord()->record();
    if (!tab.game.isNull()) {
        GameRecord root{record.variant};
        GameInfo::of(record).writeTo(root);
        for (const char* name : {"EV", PlayedGames::lessonProperty})
            root.tree.setValues(NodeId::Root, name, record.tree.values(NodeId::Root, name));
        tab.heading = writeSgf(root);
    } else if (tab.source.path.isEmpty() && document->name() != DocumentData().name()) {
        tab.heading = document->name();
    }
    if (const NodeId tried = document->shownRecord()->tried(); tried != NodeId::None) {
        const NodeId from = record.tree.parent(tried);
        const bool isAmongThem = std::ranges::count(record.tree.pathTo(document->shownNode()), tried) > 0;
        const std::vector<Move> line =
            record.movesTo(record.tree.endOfLine(isAmongThem ? document->shownNode() : tried));
        tab.tried.assign(line.begin() + std::ssize(record.movesTo(from)), line.end());
        tab.triedFrom = RecordPlace::of(0, record.tree, from);
    }
    return tab;
}

void Tabs::show(int index, const Then& then)
{
    m_reading.cancel();
    Tab& tab = *m_tabs[index];
    if (!tab.document)
        return restore(tab, then);
    bringToFront(*tab.document);
    if (then)
        then();
}

void Tabs::showLastFront()
{
    if (m_reading.isRunning() || !front().isSpare() || count() == 1)
        return;
    if (const int last = find([](const StoredTab& tab) { return tab.isInFront; }); last != indexOf(&front()))
        show(last);
}

void Tabs::restore(Tab& tab, const Then& then)
{
    const StoredTab stored = tab.stored;
    const auto takeUp = [this, stored, then] {
        if (stored.place.game >= 0 && stored.place.game < front().gameCount())
            m_editor.showGame(stored.place.game);
        m_model.goTo((stored.tried.empty() ? stored.place : stored.triedFrom).nodeIn(m_model.record().tree));
        front().setBrowsing(stored.isBrowsing);
        for (const Move move : stored.tried) {
            if (const auto refusal = m_model.position().check(move); refusal && refusal != Refusal::Forbidden)
                break;
            m_editor.tryMove(move);
        }
        if (then)
            then();
    };
    if (!stored.game.isNull()) {
        if (const auto game = m_library.open(stored.game).game) {
            install(std::make_unique<Document>(game), &tab);
            return takeUp();
        }
        std::erase_if(m_tabs, [&](const auto& each) { return each.get() == &tab; });
        announceChange();
        return openGame(stored.game, takeUp);
    }
    const auto work = [folder = m_draftFolder, stored](const Progress& progress) {
        // A kill may have come between the draft's last write and that of the list of tabs.
        const QStringList others =
            stored.source.path.isEmpty() ? QStringList() : Draft::keysOf(folder, stored.source.path);
        return load(folder, QStringList{stored.draftKey} + (stored.isModified ? others : QStringList()),
                    stored.source, progress);
    };
    read(stored.name(), work, &tab, takeUp);
}

void Tabs::move(int from, int to)
{
    std::unique_ptr<Tab> tab = std::move(m_tabs[from]);
    m_tabs.erase(m_tabs.begin() + from);
    m_tabs.insert(m_tabs.begin() + to, std::move(tab));
    announceChange();
}

bool Tabs::close(int index, bool discarded)
{
    m_reading.cancel();
    Tab* tab = m_tabs[index].get();
    const bool isFront = tab->document.get() == &front();
    if (isFront)
        front().isBrowsing() ? m_editor.dropTried() : m_editor.keepTried();
    const StoredTab last = at(index);
    const bool isLastCopy = tab->document && !discarded && tab->document->keepIfLastCopy();
    if (tab->document && !tab->document->close(discarded))
        return false;
    if (!tab->document && !last.draftKey.isEmpty())
        Draft(m_draftFolder, last.draftKey).removeIfUnedited();
    const std::unique_ptr<Tab> closed = std::move(m_tabs[index]);
    m_tabs.erase(m_tabs.begin() + index);
    if (isFront) {
        const int next = std::min(index, count() - 1);
        // The model needs a document to stand in while the next one is read.
        if (next < 0 || !m_tabs[next]->document)
            openRecord({m_model.record().variant});
        if (next >= 0)
            show(next);
    }
    announceChange();
    emit draftWritten();
    QMetaObject::invokeMethod(&m_library, &GameLibrary::releaseUnused, Qt::QueuedConnection);
    if (isLastCopy)
        emit lastCopyKept(last.name());
    else if (last.isModified && !discarded)
        emit editsKept(last.name());
    return true;
}

void Tabs::openGame(const GameId& id, const Then& then)
{
    if (const int index = find([&](const StoredTab& tab) { return tab.game == id; }); index >= 0)
        return show(index, then);
    m_reading.cancel();
    const auto [game, obstacle] = m_library.open(id);
    if (game) {
        install(std::make_unique<Document>(game));
        return then ? then() : void();
    }
    const RecordSource source{m_library.pathOf(id)};
    const auto work = [source,
                       isInUse = obstacle == GameLibrary::Opened::Obstacle::InUse](const Progress& progress) {
        DocumentData data = DocumentData::fromFile(source, progress);
        if (isInUse) {
            data.source = data.origin = {};
            data.read.notices << tr("This game is open in another window, so this is a copy of it.");
        }
        return Loaded{data};
    };
    read(QFileInfo(source.path).fileName(), work, nullptr, then);
}

void Tabs::openDraft(const Draft::Entry& draft, const Then& then)
{
    if (const int index = find([&](const StoredTab& tab) { return tab.draftKey == draft.key; }); index >= 0)
        return show(index, then);
    const RecordSource source{draft.path};
    read(
        DocumentData{.source = source}.name(),
        [folder = m_draftFolder, draft, source](const Progress& progress) {
            return load(folder, {draft.key}, source, progress);
        },
        nullptr, then);
}

void Tabs::openText(const QString& text, Variant variant, const Then& then)
{
    read(
        DocumentData().name(),
        [text, variant](const Progress& progress) {
            return Loaded{DocumentData::fromBytes(text.toUtf8(), {{}, "UTF-8", variant}, progress)};
        },
        nullptr, then);
}

void Tabs::openRecord(const GameRecord& record, NodeId node)
{
    m_reading.cancel();
    // By way of its text, which is what a draft keeps.
    DocumentData data = DocumentData::fromBytes(writeSgf(record), {});
    data.place = RecordPlace::of(0, record.tree, node);
    install(std::make_unique<Document>(data, m_draftFolder));
}

Tabs::Loaded Tabs::load(const QString& folder, const QStringList& keys, const RecordSource& source,
                        const Progress& progress)
{
    QStringList notices;
    for (const QString& key : keys) {
        auto draft = std::make_shared<Draft>(folder, key);
        // Its copy of the file may be out of date, and holds nothing of the user's.
        if (!source.path.isEmpty())
            draft->removeIfUnedited();
        auto data = draft->restore(progress);
        if (data && data->gameCount() > 0)
            return {std::move(*data), draft};
        if (data)
            notices << data->read.error;
        else if (draft->exists() && !source.path.isEmpty())
            notices << tr("Another window has unsaved edits to this file, which are not shown here.");
    }
    DocumentData data =
        source.path.isEmpty()
            ? DocumentData{.read = {.error = tr("It no longer exists, or it is open in another window.")}}
            : DocumentData::fromFile(source, progress);
    notices.removeDuplicates();
    data.read.notices += notices;
    return {data};
}

void Tabs::read(const QString& name, const std::function<Loaded(const Progress&)>& work, const Tab* replaced,
                const Then& then, bool discardsReplaced)
{
    // Whatever removes a tab cancels the reading first, so `replaced` is still there afterwards.
    m_reading.start(work, [this, replaced, then, discardsReplaced](const Loaded& loaded) {
        const DocumentData& data = loaded.data;
        Document* earlier = replaced ? replaced->document.get() : nullptr;
        if (earlier && loaded.isDamaged) {
            show(indexOf(earlier), then);
            return emit openFailed(data);
        }
        if (earlier && data.gameCount() == 0 && data.read.error.isEmpty())
            return show(indexOf(earlier), then);
        if (data.gameCount() == 0) {
            std::erase_if(m_tabs, [&](const auto& each) { return each.get() == replaced && !earlier; });
            announceChange();
            return emit openFailed(data);
        }
        const bool keepsEdits = earlier && earlier->isModified() && !discardsReplaced;
        const bool isClosed = !earlier || earlier->close(discardsReplaced);
        install(std::make_unique<Document>(data, m_draftFolder, loaded.draft), isClosed ? replaced : nullptr);
        if (then)
            then();
        if (keepsEdits && isClosed)
            emit editsKept(data.name());
        emit opened(data, replaced && (!earlier || discardsReplaced));
    });
    emit openingStarted(m_reading, name);
}

void Tabs::install(std::unique_ptr<Document> document, const Tab* replaced)
{
    connect(document.get(), &Document::changed, this, &Tabs::announceChange);
    connect(document.get(), &Document::draftWritten, this, &Tabs::draftWritten);
    auto found = std::ranges::find(m_tabs, replaced, &std::unique_ptr<Tab>::get);
    if (found == m_tabs.end())
        found = m_tabs.insert(found, std::make_unique<Tab>());
    if (const auto showsTree = at(static_cast<int>(found - m_tabs.begin())).showsTree)
        document->setShowsTree(*showsTree);
    // The earlier document lives until the model has left it.
    Document& installed = *document;
    const std::unique_ptr<Document> earlier = std::exchange((*found)->document, std::move(document));
    bringToFront(installed);
}

void Tabs::bringToFront(Document& document)
{
    const bool isNewFront = m_model.shared() != document.shownRecord();
    m_editor.show(document);
    std::erase_if(m_tabs, [&](const auto& tab) {
        return tab->document && tab->document.get() != &document && tab->document->isSpare();
    });
    // An untouched board stands in until the tab that was last in front is read.
    for (const auto& tab : m_tabs)
        tab->stored.isInFront &= document.isSpare();
    if (isNewFront)
        emit frontChanged();
    announceChange();
}

void Tabs::announceChange()
{
    m_writer.writeNow();
    emit changed();
}

void Tabs::forgetUndoneIn(const GameId& id)
{
    for (const auto& tab : m_tabs) {
        if (tab->document && tab->document->gameId() == id)
            tab->document->history().forgetUndone();
    }
}

bool Tabs::isBusy() const
{
    return m_reading.isRunning() || std::ranges::any_of(m_tabs, [](const auto& tab) {
               return tab->document && tab->document->isSaving();
           });
}

bool Tabs::isWritingDrafts() const
{
    return std::ranges::any_of(
        m_tabs, [](const auto& tab) { return tab->document && tab->document->isWritingDraft(); });
}

void Tabs::finishWriting()
{
    for (const auto& tab : m_tabs) {
        if (tab->document)
            tab->document->finishWriting();
    }
    m_writer.finish();
}

QString Tabs::failure() const
{
    for (const auto& tab : m_tabs) {
        if (tab->document && tab->document->isModified() && !tab->document->failure().isEmpty())
            return tab->document->failure();
    }
    return {};
}

} // namespace wuzi

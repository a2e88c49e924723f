#include "core/document/tabs.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <QFileInfo>

namespace wuzi {
namespace {

DocumentData blankFileAt(const RecordSource& source)
{
    DocumentData data = DocumentData::fromBytes(writeSgf(GameRecord()), source);
    data.fingerprint = fingerprintOf(readFileContents(source.path).bytes);
    return data;
}

} // namespace

void Tabs::openFile(RecordSource source, const Then& then)
{
    source.path = QFileInfo(source.path).absoluteFilePath();
    if (const GameId id = m_library.idOf(source.path); !id.isNull())
        return openGame(id, then);
    const int index = indexOfFile(source.path);
    const Tab* tab = index < 0 ? nullptr : m_tabs[index].get();
    if (tab && (!tab->document || at(index).isModified || !at(index).tried.empty()))
        return show(index, then);
    const auto known = tab ? std::optional(tab->document->data()) : std::nullopt;
    const auto work = [folder = m_draftFolder, source, known](const Progress& progress) {
        const QStringList keys = Draft::keysOf(folder, source.path);
        if (known && known->isChangedOnDisk()) {
            if (Loaded changed = loadChangedFile(*known, source, progress);
                changed.isDamaged || keys.isEmpty())
                return changed;
        } else if (known && known->source.variant == source.variant &&
                   known->source.isRuleGiven == source.isRuleGiven) {
            return Loaded();
        }
        return load(folder, keys, source, progress);
    };
    read(QFileInfo(source.path).fileName(), work, tab, then);
}

void Tabs::beginFile(const QString& path, const Then& then)
{
    const RecordSource source = RecordSource::of(path);
    const int index = indexOfFile(source.path);
    const Tab* tab = index < 0 ? nullptr : m_tabs[index].get();
    if (tab && tab->document)
        return show(index, then);
    QStringList keys = Draft::keysOf(m_draftFolder, source.path);
    if (tab)
        keys.prepend(tab->stored.draftKey);
    if (keys.isEmpty()) {
        m_reading.cancel();
        install(std::make_unique<Document>(blankFileAt(source), m_draftFolder));
        return then ? then() : void();
    }
    const auto work = [folder = m_draftFolder, keys, source](const Progress& progress) {
        Loaded loaded = load(folder, keys, source, progress);
        if (!loaded.draft) {
            const QStringList notices = loaded.data.read.notices;
            loaded.data = blankFileAt(source);
            loaded.data.read.notices = notices;
        }
        return loaded;
    };
    read(QFileInfo(source.path).fileName(), work, tab, then);
}

void Tabs::reopen(const RecordSource& source, bool discarded)
{
    const auto work = [source, earlier = front().data()](const Progress& progress) {
        Loaded loaded;
        if (source.path.isEmpty()) {
            loaded.data = DocumentData::fromBytes(earlier.bytes, earlier.origin, progress);
            loaded.data.source = earlier.source;
        } else if (earlier.isChangedOnDisk()) {
            loaded = loadChangedFile(earlier, source, progress);
        } else {
            loaded.data = DocumentData::fromFile(source, progress);
        }
        loaded.data.place = earlier.place;
        return loaded;
    };
    read(front().name(), work, m_tabs[indexOf(&front())].get(), {}, discarded);
}

void Tabs::followFile(const Then& then)
{
    if (front().source().path.isEmpty() || !front().gameId().isNull() || front().isSaving())
        return then();
    // As a reading, so that turning to another tab cancels it. It gives no games if the file is as it was.
    m_reading.start(
        [known = front().data()](const Progress& /*progress*/) {
            return known.isChangedOnDisk() ? Loaded{known} : Loaded();
        },
        [this, then](const Loaded& outdated) {
            if (outdated.data.gameCount() > 0) {
                if (!front().isModified() && at(indexOf(&front())).tried.empty())
                    return readChangedFile(then);
                emit fileDiffers(front().name());
            }
            then();
        });
}

void Tabs::readChangedFile(const Then& then)
{
    const auto work = [known = front().data()](const Progress& progress) {
        Loaded loaded = loadChangedFile(known, known.source, progress);
        loaded.data.place = known.place;
        if (!loaded.isDamaged)
            loaded.data.read.notices
                << tr("Another program has changed “%1”, so it has been read again.").arg(loaded.data.name());
        return loaded;
    };
    read(front().name(), work, m_tabs[indexOf(&front())].get(), then);
}

Tabs::Loaded Tabs::loadChangedFile(const DocumentData& known, const RecordSource& source,
                                   const Progress& progress)
{
    const DocumentData data = DocumentData::fromFile(source, progress);
    if (!known.outlasts(data))
        return {data};
    const QString notice = tr("Another program has changed the file. This tab is used as it was, and "
                              "you can save it to keep its moves.");
    const QString error = data.read.error.isEmpty() ? tr("It has been cut short.") : data.read.error;
    return {.data = {.read = {.error = error, .notices = {notice}}, .source = source}, .isDamaged = true};
}

} // namespace wuzi

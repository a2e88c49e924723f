#include "ui/place/save_actions.h"

#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/recent_files.h"

#include <QDir>

namespace wuzi {
namespace {

/// Null if the document has no file, or one in a format that is only read.
const Format* ownFormat(const DocumentData& document)
{
    // A PlayOK file shares its extension with position strings, and must not turn into them.
    const Format* format = formatForWriting(document.source.path);
    const bool isAsOpened = document.source.path == document.origin.path;
    return !isAsOpened || format == document.read.format ? format : nullptr;
}

} // namespace

SaveActions::SaveActions(BoardPlace& owner, const Tabs& tabs) : BoardFeature(owner), m_tabs(tabs)
{
    const auto isIdle = [this] { return !document().isSaving() && !place().isAboutToChange(); };
    bind(Command::Save, {[this] { save(); }});
    bind(Command::SaveAs, {[this] { chooseName(wishFor({})); }, isIdle});
    bind(Command::SaveOneGame, {[this] { chooseName(wishFor({.isOnlyThisGame = true})); },
                                [this, isIdle] { return isIdle() && document().gameCount() > 1; }});
    bind(Command::SaveBranch, {[this] { chooseName(wishFor({.branch = model().currentNode()})); },
                               [this, isIdle] { return isIdle() && model().currentNode() != NodeId::Root; }});
    m_slowSave.setSingleShot(true);
    m_slowSave.setInterval(std::chrono::milliseconds{250});
    connect(&m_slowSave, &QTimer::timeout, this,
            [this] { m_row.start(tr("Saving…"), [this] { m_stop.request_stop(); }); });
    connect(&owner, &BoardPlace::documentChanged, this, [this] { m_notice.close(); });
}

void SaveActions::save()
{
    if (ownFormat(document().data()))
        start(wishFor({document().source().path}));
    else if (place().savesInLibrary())
        reportOwnGame();
    else
        chooseName(wishFor({}));
}

void SaveActions::reportOwnGame()
{
    place().prepareToSave();
    GameLibrary& library = shell().workspace().library();
    library.save(document().gameId());
    library.afterWrites(this, [this, &library] {
        if (library.failure().isEmpty())
            place().say(tr("Saved in My games."));
        else
            place().object(tr("Not saved."));
    });
}

QString SaveActions::otherOwnerOf(const QString& path) const
{
    if (path == document().source().path || isSameFile(path, document().source().path))
        return {};
    if (shell().workspace().library().covers(path))
        return tr("That folder is for My games. Choose another.");
    return m_tabs.indexOfFile(path) < 0
               ? QString()
               : tr("It is open in a tab. Close that first, or choose another name.");
}

bool SaveActions::isStillOnBoard(const Wish& wish)
{
    const std::optional<NodeId> branch = wish.request.branch;
    const bool isSameGame = wish.shown.lock() == model().shared();
    if (branch && (!isSameGame || model().record().tree.nearestInTree(*branch) != *branch))
        place().object(tr("Not saved: that branch is no longer on the board."));
    else if (wish.document != &document() || (wish.request.isOnlyThisGame && !isSameGame))
        place().object(tr("Not saved: that record is no longer on the board."));
    else
        return true;
    return false;
}

void SaveActions::chooseName(const Wish& wish)
{
    m_notice.close();
    if (!isStillOnBoard(wish))
        return;
    QStringList filters;
    const Format* own = ownFormat(document().data());
    for (const Format& format : allFormats()) {
        if (format.write)
            filters.insert(&format == own ? 0 : filters.size(),
                           QString("%1 (*.%2)").arg(format.name(), format.extension));
    }
    const std::optional<NodeId> branch = wish.request.branch;
    const QString stem = suggestedStem(place()) +
                         (branch ? u'-' + toQString(model().record().movesTo(*branch)).right(16) : QString());
    askForFile(&window(), {tr("Save the record"), stem, filters, FileQuestion::Wanted::FileToWrite},
               [this, named = wish](const QString& path) mutable {
                   named.request = {.path = path,
                                    .isOnlyThisGame = named.request.isOnlyThisGame,
                                    .branch = named.request.branch,
                                    .isConfirmed = true};
                   start(named);
               });
}

void SaveActions::start(Wish wish)
{
    m_notice.close();
    if (!isStillOnBoard(wish))
        return;
    if (const QString refusal = otherOwnerOf(wish.request.path); !refusal.isEmpty())
        return report(wish, {.error = refusal});
    if (document().isSaving()) {
        connect(
            &document(), &Document::saveEnded, this, [this, wish] { start(wish); }, Qt::SingleShotConnection);
        return;
    }
    if (!wish.request.branch)
        place().prepareToSave();
    place().say(tr("Saving…"));
    m_stop = {};
    wish.request.stop = m_stop.get_token();
    wish.request.isCopy = place().savesInLibrary();
    m_slowSave.start();
    connect(
        &document(), &Document::saveEnded, this,
        [this, wish](const SaveResult& result) { report(wish, result); }, Qt::SingleShotConnection);
    document().save(wish.request);
}

void SaveActions::report(const Wish& wish, const SaveResult& result)
{
    m_slowSave.stop();
    m_row.end();
    shell().refresh();
    const QString name = printable(QFileInfo(wish.request.path).fileName());
    if (result.error.isEmpty() && result.concerns.isEmpty()) {
        RecentFiles(settings()).add(result.source);
        if (!result.isHome)
            place().say(tr("A copy has been saved as “%1”.").arg(name));
        else if (result.hasDropped)
            place().say(tr("Saved as “%1”. What it cannot hold is still unsaved.").arg(name));
        else
            place().say(tr("Saved as “%1”.").arg(name));
        return;
    }
    // Or the place would say “Saving…” again when it next comes to the front.
    place().say({});
    place().object(tr("Not saved."));
    const auto word = [name, error = result.error, concerns = result.concerns.join(u' ')] {
        if (error.isEmpty())
            return OfferWords{tr("“%1” has not been written yet. %2").arg(name, concerns),
                              tr("Save an&yway")};
        return OfferWords{tr("“%1” could not be saved; any old file is unchanged. %2").arg(name, error),
                          tr("Save &as…")};
    };
    Wish accepting = wish;
    accepting.request.accepted = result.concerns;
    if (wish.document != &document())
        messages().showNotice(word().text);
    else if (!result.error.isEmpty())
        m_notice.offer(word, [this, wish] { chooseName(wish); });
    else
        m_notice.offer(word, [this, accepting] { start(accepting); });
}

QString suggestedStem(BoardPlace& place)
{
    const QFileInfo own(place.document().source().path);
    if (own.filePath().isEmpty())
        return QDir(RecentFiles(place.shell().settings()).folder())
            .filePath(QDate::currentDate().toString(Qt::ISODate));
    return own.dir().filePath(own.completeBaseName());
}

} // namespace wuzi

#include "ui/place/save_actions.h"

#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/recent_files.h"

#include <QDir>

namespace wuzi {
namespace {

/// Null if the document has no file, or one in a format that is only read.
const Format* ownFormat(const Document& document)
{
    // A PlayOK file shares its extension with position strings, and must not turn into them.
    const Format* format = formatForWriting(document.source.path);
    const bool isAsOpened = document.source.path == document.origin.path;
    return !isAsOpened || format == document.read.format ? format : nullptr;
}

} // namespace

SaveActions::SaveActions(BoardPlace& owner) : BoardFeature(owner)
{
    bind(Command::Save, {[this] { save(); }});
    bind(Command::SaveAs, {[this] { chooseName(); }});
    bind(Command::SaveOneGame, {[this] { chooseName({.isOnlyThisGame = true}); },
                                [this] { return session().document().gameCount() > 1; }});
    const auto saveBranch = [this] {
        m_notice.close();
        m_showsGameOfBranch = true;
        chooseName({.branch = model().currentNode()});
    };
    bind(Command::SaveBranch, {saveBranch, [this] { return model().currentNode() != NodeId::Root; }});
    connect(&model(), &GameModel::gameStarted, this, [this] { m_showsGameOfBranch = false; });

    m_slowSave.setSingleShot(true);
    m_slowSave.setInterval(std::chrono::milliseconds{250});
    connect(&m_slowSave, &QTimer::timeout, this,
            [this] { m_job.start(tr("Saving…"), [this] { m_stop.request_stop(); }); });
    connect(&session(), &DocumentSession::saveEnded, this, &SaveActions::report);
    connect(&session(), &DocumentSession::changed, this, [this] {
        if (m_document != session().documentNumber())
            m_notice.close();
    });
}

void SaveActions::save()
{
    const Document& document = session().document();
    if (ownFormat(document))
        start({document.source.path});
    else
        chooseName();
}

/// A dialog or a notice can outlast the branch that it is about.
bool SaveActions::hasLostItsBranch(const SaveRequest& request) const
{
    return request.branch &&
           (!m_showsGameOfBranch || model().record().tree.nearestInTree(*request.branch) != *request.branch);
}

void SaveActions::chooseName(const SaveRequest& request)
{
    if (hasLostItsBranch(request))
        return place().object(tr("Not saved: that branch is no longer on the board."));
    QStringList filters;
    for (const Format& format : allFormats()) {
        if (format.write)
            filters.insert(&format == ownFormat(session().document()) ? 0 : filters.size(),
                           QString("%1 (*.%2)").arg(format.name(), format.extension));
    }
    const QString stem =
        suggestedStem(place()) +
        (request.branch ? u'-' + toQString(model().record().movesTo(*request.branch)).right(16) : QString());
    askForFile(&window(), {tr("Save the record"), stem, filters, FileQuestion::Wanted::FileToWrite},
               [this, request](const QString& path) {
                   start({.path = path, .isOnlyThisGame = request.isOnlyThisGame, .branch = request.branch});
               });
}

void SaveActions::start(SaveRequest request)
{
    m_notice.close();
    if (hasLostItsBranch(request))
        return place().object(tr("Not saved: that branch is no longer on the board."));
    m_document = session().documentNumber();
    place().say(tr("Saving…"));
    m_stop = {};
    request.stop = m_stop.get_token();
    m_slowSave.start();
    session().save(request);
}

void SaveActions::report(const SaveRequest& request, const SaveResult& result)
{
    m_slowSave.stop();
    m_job.end();
    const QString name = printable(QFileInfo(request.path).fileName());
    // A filed game is saved unasked.
    if (request.path == session().document().source.path)
        m_document = session().documentNumber();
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
    place().object(tr("Not saved."));
    const QString text =
        result.error.isEmpty()
            ? tr("“%1” has not been written yet. %2").arg(name, result.concerns.join(u' '))
            : tr("“%1” could not be saved; any old file is unchanged. %2").arg(name, result.error);
    if (m_document != session().documentNumber())
        messages().showNotice(text);
    else if (!result.error.isEmpty())
        m_notice.show(text, tr("Save &as…"), [this, request] { chooseName(request); });
    else
        m_notice.show(text, tr("Save an&yway"), [this, request, result] {
            start({request.path, request.isOnlyThisGame, result.concerns, {}, request.branch});
        });
}

QString suggestedStem(BoardPlace& place)
{
    const QFileInfo own(place.session().document().source.path);
    if (own.filePath().isEmpty() || place.session().isFiledGame())
        return QDir(RecentFiles(place.shell().settings()).folder())
            .filePath(QDate::currentDate().toString(Qt::ISODate));
    return own.dir().filePath(own.completeBaseName());
}

} // namespace wuzi

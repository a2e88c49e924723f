#include "ui/place/save_actions.h"

#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/place/recent_files.h"

#include <QFileDialog>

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
    bind(Command::SaveAs, {[this] { chooseName(false); }});
    bind(Command::SaveOneGame,
         {[this] { chooseName(true); }, [this] { return session().document().gameCount() > 1; }});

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
        chooseName(false);
}

void SaveActions::chooseName(bool isOnlyThisGame)
{
    QStringList filters;
    for (const Format& format : allFormats()) {
        if (format.write)
            filters.insert(&format == ownFormat(session().document()) ? 0 : filters.size(),
                           QString("%1 (*.%2)").arg(format.name(), format.extension));
    }
    askForPath(place(), tr("Save the record"), filters, [this, isOnlyThisGame](const QString& path) {
        start({path, isOnlyThisGame});
    });
}

void SaveActions::start(SaveRequest request)
{
    m_notice.close();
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
        m_notice.show(text, tr("Save &as…"), [this, request] { chooseName(request.isOnlyThisGame); });
    else
        m_notice.show(text, tr("Save an&yway"), [this, request, result] {
            start({request.path, request.isOnlyThisGame, result.concerns});
        });
}

void askForPath(BoardPlace& place, const QString& title, const QStringList& filters,
                const std::function<void(const QString&)>& use)
{
    const QFileInfo own(place.session().document().source.path);
    auto* dialog = new QFileDialog(place.window(), title,
                                   own.filePath().isEmpty() ? RecentFiles(place.shell().settings()).folder()
                                                            : own.path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    // The dialog adds the extension itself, so that its question about replacing a file is about the right
    // one.
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    followFilter(filters.first());
    const QString stem =
        own.filePath().isEmpty() ? QDate::currentDate().toString(Qt::ISODate) : own.completeBaseName();
    dialog->selectFile(stem + u'.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, use);
    openDialog(dialog);
}

} // namespace wuzi

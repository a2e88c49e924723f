#include "ui/place/save_actions.h"

#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/board/record_marks.h"
#include "ui/place/recent_files.h"

#include <QBuffer>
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

SaveActions::SaveActions(const WindowParts& parts, DocumentSession& session)
    : Feature(parts), m_session(session)
{
    QMenu* menu = menus().record;
    addAction(menu, QT_TR_NOOP("&Save"), {{"Ctrl+S"}}, [this] { save(); });
    addAction(menu, QT_TR_NOOP("Save &as…"), {{"Ctrl+Shift+S"}}, [this] { chooseName(false); });
    QAction* oneGame =
        addAction(menu, QT_TR_NOOP("Save only &this game as…"), {}, [this] { chooseName(true); });
    addAction(menu, QT_TR_NOOP("E&xport as a picture…"), {{"Ctrl+E"}}, [this] { exportPicture(); });
    menu->addSeparator();

    oneGame->setVisible(false);
    m_slowSave.setSingleShot(true);
    m_slowSave.setInterval(std::chrono::milliseconds{250});
    connect(&m_slowSave, &QTimer::timeout, this, &SaveActions::offerToCancel);
    connect(&session, &DocumentSession::saveEnded, this, &SaveActions::report);
    connect(&session, &DocumentSession::changed, this, [this, oneGame] {
        oneGame->setVisible(m_session.document().gameCount() > 1);
        if (m_document != m_session.documentNumber() && !m_notice.isEmpty() &&
            std::exchange(m_notice, {}) == messages().notice())
            messages().closeNotice();
    });
}

void SaveActions::save()
{
    const Document& document = m_session.document();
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
            filters.insert(&format == ownFormat(m_session.document()) ? 0 : filters.size(),
                           QString("%1 (*.%2)").arg(format.name(), format.extension));
    }
    askForPath(tr("Save the record"), filters, [this, isOnlyThisGame](const QString& path) {
        start({path, isOnlyThisGame});
    });
}

void SaveActions::start(SaveRequest request)
{
    if (!m_notice.isEmpty() && std::exchange(m_notice, {}) == messages().notice())
        messages().closeNotice();
    m_document = m_session.documentNumber();
    messages().say(tr("Saving…"));
    m_stop = {};
    request.stop = m_stop.get_token();
    m_slowSave.start();
    m_session.save(request);
}

void SaveActions::offerToCancel()
{
    m_showsProgress = true;
    messages().startProgress(tr("Saving…"), [this] { m_stop.request_stop(); });
    messages().setProgressUnknown();
}

void SaveActions::report(const SaveRequest& request, const SaveResult& result)
{
    m_slowSave.stop();
    if (std::exchange(m_showsProgress, false))
        messages().endProgress();
    const QString name = printable(QFileInfo(request.path).fileName());
    if (result.error.isEmpty() && result.concerns.isEmpty()) {
        RecentFiles(settings()).add(result.source);
        messages().say(result.isHome ? tr("Saved as “%1”.").arg(name)
                                     : tr("A copy has been saved as “%1”.").arg(name));
        return;
    }
    messages().object(tr("Not saved."));
    const QString text =
        result.error.isEmpty()
            ? tr("“%1” has not been written yet. %2").arg(name, result.concerns.join(u' '))
            : tr("“%1” could not be saved; any old file is unchanged. %2").arg(name, result.error);
    if (m_document != m_session.documentNumber())
        messages().showNotice(text);
    else if (!result.error.isEmpty())
        messages().showNotice(text, tr("Save &as…"), [this, request] { chooseName(request.isOnlyThisGame); });
    else
        messages().showNotice(text, tr("Save an&yway"), [this, request, result] {
            start({request.path, request.isOnlyThisGame, result.concerns});
        });
    m_notice = messages().notice();
}

void SaveActions::exportPicture()
{
    askForPath(tr("Export as a picture"), {tr("PNG picture (*.png)")}, [this](const QString& path) {
        m_pictures.start([this, path, record = model().record(), node = model().currentNode(),
                          style = board().boardStyle()] {
            QBuffer png;
            RecordMarks::picture(record, node, style).save(&png, "PNG");
            QMetaObject::invokeMethod(
                this, [this, name = QFileInfo(path).fileName(), error = replaceFile(path, png.data())] {
                    if (error.isEmpty())
                        messages().say(tr("Saved as “%1”.").arg(name));
                    else
                        messages().showNotice(
                            tr("“%1” could not be saved; any old file is unchanged. %2").arg(name, error));
                });
        });
    });
}

void SaveActions::askForPath(const QString& title, const QStringList& filters,
                             const std::function<void(const QString&)>& use)
{
    const QFileInfo own(m_session.document().source.path);
    auto* dialog = new QFileDialog(&window(), title,
                                   own.filePath().isEmpty() ? RecentFiles(settings()).folder() : own.path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    // The dialog adds the extension itself, so that its question about replacing a file is about the right
    // one.
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    followFilter(filters.first());
    const QString stem =
        own.filePath().isEmpty() ? QDate::currentDate().toString(Qt::ISODate) : own.completeBaseName();
    dialog->selectFile(stem + u'.' + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::fileSelected, this, use);
    openDialog(dialog);
}

} // namespace wuzi

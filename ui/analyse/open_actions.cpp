#include "ui/analyse/open_actions.h"

#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "ui/analyse/widgets/encoding_dialog.h"
#include "ui/place/recent_files.h"

#include <QFileDialog>

namespace wuzi {
namespace {

constexpr const char* libraryEncodingKey = "records/libraryEncoding";
constexpr int gomocupBoardSize = 20;

bool isLibraryFile(const QString& path)
{
    return path.endsWith(u".lib", Qt::CaseInsensitive);
}

/// In a menu, "&" would otherwise underline a letter, and a tab would start a column.
QString asMenuText(const QString& text)
{
    return printable(text).replace(u'&', "&&");
}

} // namespace

OpenActions::OpenActions(const WindowParts& parts, DocumentSession& session)
    : Feature(parts), m_session(session)
{
    QMenu* menu = menus().record;
    addAction(menu, QT_TR_NOOP("&Open…"), {{"Ctrl+O"}}, [this] { chooseFile(); });
    QMenu* recent = addMenu(menu, QT_TR_NOOP("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    m_reopen = addAction(menu, QT_TR_NOOP("Reopen with &encoding…"), {}, [this] { chooseEncoding(); });
    m_revert = addAction(menu, QT_TR_NOOP("&Discard unsaved edits"), {}, [this] {
        notify(
            tr("Discard the unsaved edits to “%1”? This cannot be undone.").arg(m_session.document().name()),
            tr("&Discard"), [this] { m_session.revert(); });
    });
    menu->addSeparator();

    connect(&session, &DocumentSession::changed, this, &OpenActions::followSession);
    connect(&session, &DocumentSession::openingStarted, this, [this](const QString& name) {
        messages().startProgress(tr("Opening “%1”…").arg(name), [this] { m_session.cancelOpening(); });
    });
    connect(&session, &DocumentSession::openingProgressed, &messages(), &MessageBar::setProgress);
    connect(&session, &DocumentSession::openingEnded, this, [this] {
        messages().endProgress();
        messages().say({});
    });
    connect(&session, &DocumentSession::opened, this, [this](bool isResumed) {
        RecentFiles(settings()).add(m_session.document().source);
        report(m_session.document(), isResumed);
    });
    connect(&session, &DocumentSession::openFailed, this,
            [this](const Document& document) { report(document, false); });
    connect(&session, &DocumentSession::editsKept, this, [this](const QString& name) {
        notify(tr("Your unsaved edits to “%1” are kept. Find them under Record, Open recent.").arg(name));
    });
    connect(&session, &DocumentSession::problem, this, [this](const QString& text) { notify(text); });
}

void OpenActions::openFile(const QString& path, std::optional<Variant> variant)
{
    RecordSource source = RecordSource::of(path);
    for (const RecordSource& recent : RecentFiles(settings()).all()) {
        if (recent.path == source.path)
            source = recent;
    }
    if (isLibraryFile(path) && source.encoding.isEmpty())
        source.encoding = settings().value(libraryEncodingKey).toString().toLatin1();
    source.variant = variant.value_or(source.variant);
    m_session.open(source);
}

void OpenActions::updateTexts()
{
    followSession();
}

void OpenActions::followSession()
{
    const Document& document = m_session.document();
    // Qt takes "[*]" in a title for its own placeholder, unless it is doubled.
    const QString name = printable(document.name()).replace("[*]", "[*][*]");
    const bool isNamed = m_session.isOpenedRecord() || !document.source.path.isEmpty();
    window().setWindowTitle(isNamed ? tr("%1[*] – Wuzi").arg(name) : tr("Wuzi"));
    window().setWindowModified(document.isModified);
    m_reopen->setEnabled(m_session.isOpenedRecord() && !document.source.path.isEmpty());
    m_revert->setEnabled(m_session.isOpenedRecord() && document.isModified);
    if (m_noticeDocument != m_session.documentNumber() && !m_notice.isEmpty() &&
        std::exchange(m_notice, {}) == messages().notice())
        messages().closeNotice();
}

void OpenActions::chooseFile()
{
    QStringList patterns;
    for (const Format& format : allFormats())
        patterns << QString("*.") + format.extension << QString("*.") + QString(format.extension).toUpper();
    patterns.removeDuplicates();
    auto* dialog = new QFileDialog(&window(), tr("Open a record"), RecentFiles(settings()).folder());
    dialog->setNameFilters({tr("Records (%1)").arg(patterns.join(u' ')), tr("All files (*)")});
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { openFile(path); });
    openDialog(dialog);
}

void OpenActions::listRecentFiles(QMenu& menu)
{
    menu.clear();
    QStringList listed;
    for (const RecordSource& source : RecentFiles(settings()).all()) {
        listed << source.path;
        const QString name = asMenuText(QFileInfo(source.path).fileName());
        const QString text = m_session.hasDraftOf(source.path) ? tr("%1 (unsaved edits)").arg(name) : name;
        menu.addAction(QString("&%1  %2").arg(menu.actions().size() + 1).arg(text), this,
                       [this, source] { openFile(source.path); });
    }
    constexpr qsizetype maxDrafts = 30;
    for (const Draft::Entry& draft : m_session.newestDrafts(maxDrafts)) {
        if (listed.contains(draft.path))
            continue;
        const QString text = draft.path.isEmpty()
                                 ? tr("Untitled, %1").arg(draft.time.toString("yyyy-MM-dd HH:mm"))
                                 : tr("%1 (unsaved edits)").arg(asMenuText(QFileInfo(draft.path).fileName()));
        menu.addAction(text, this, [this, draft] { m_session.openDraft(draft); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

void OpenActions::chooseEncoding()
{
    auto* dialog =
        new EncodingDialog(m_session.document(), isLibraryFile(m_session.document().source.path), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, source = m_session.document().source] {
        if (dialog->isForAllLibraries())
            settings().setValue(libraryEncodingKey, QString(dialog->encoding()));
        m_session.open({source.path, dialog->encoding(), source.variant}, DocumentSession::Edits::Ignore);
    });
    openDialog(dialog);
}

void OpenActions::report(const Document& document, bool isResumed)
{
    const ReadResult& read = document.read;
    QStringList sentences;
    if (read.games.isEmpty())
        sentences << tr("“%1” cannot be opened.").arg(document.name()) << read.error;
    else if (document.isPartial && !read.error.isEmpty())
        sentences << tr("Only part of “%1” could be read.").arg(document.name()) << read.error;
    if (document.isModified && !isResumed)
        sentences << tr("Your unsaved edits to “%1” have been restored.").arg(document.name());
    sentences += read.notices;

    const bool canReopen = !document.source.path.isEmpty() && !document.isModified;
    if (read.needsLargerBoard && canReopen) {
        RecordSource larger = document.source;
        larger.variant.size = larger.variant.size < gomocupBoardSize ? gomocupBoardSize : maxBoardSize;
        notify(sentences.join(u' '), tr("Re&open as %1×%1").arg(larger.variant.size),
               [this, larger] { m_session.open(larger); });
    } else if (read.hasBadText && !read.games.isEmpty() && canReopen && !isResumed) {
        sentences << tr("Some text is not valid %1, so names and comments may be wrong.").arg(read.encoding);
        notify(sentences.join(u' '), tr("Re&open with encoding…"), [this] { chooseEncoding(); });
    } else if (!sentences.isEmpty()) {
        notify(sentences.join(u' '));
    }
}

void OpenActions::notify(const QString& text, const QString& buttonText,
                         const std::function<void()>& onPressed)
{
    messages().showNotice(printable(text), buttonText, onPressed);
    m_notice = messages().notice();
    m_noticeDocument = m_session.documentNumber();
}

} // namespace wuzi

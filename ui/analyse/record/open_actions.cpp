#include "ui/analyse/record/open_actions.h"

#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "ui/analyse/record/encoding_dialog.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/recent_files.h"

namespace wuzi {
namespace {

constexpr int gomocupBoardSize = 20;

} // namespace

OpenActions::OpenActions(AnalysePlace& owner) : AnalyseFeature(owner)
{
    bindAnywhere(Command::Open, {[this] {
                     askForRecord(shell(), tr("Open a record"),
                                  [this](const QString& path) { place().openFile(path); });
                 }});
    bindAnywhere(Command::RecentMenu, {});
    connect(shell().menu(Command::RecentMenu), &QMenu::aboutToShow, this, [this] {
        listRecentWork();
        place().recentWork().refresh();
    });
    connect(&owner.recentWork(), &RecentWork::changed, this, &OpenActions::listRecentWork);
    bind(Command::Reopen,
         {[this] { chooseEncoding(); }, [this] { return !session().document().source.path.isEmpty(); }});
    const auto askToRevert = [this] {
        notify(
            tr("Discard the unsaved edits to “%1”? This cannot be undone.").arg(session().document().name()),
            tr("&Discard"), [this] { session().revert(); });
    };
    bind(Command::Revert, {askToRevert, [this] { return session().hasUnsavedEdits(); }});
    bind(Command::Close, {[this] { session().openRecord({model().record().variant}); }});
    listenToSession();
}

void OpenActions::listenToSession()
{
    connect(&session(), &DocumentSession::changed, this, [this] {
        if (m_noticeDocument != session().documentNumber())
            m_notice.close();
    });
    connect(&session(), &DocumentSession::openingStarted, this, [this](const QString& name) {
        m_opening.start(tr("Opening “%1”…").arg(name), [this] { session().cancelOpening(); });
    });
    connect(&session(), &DocumentSession::openingProgressed, this,
            [this](int percent) { m_opening.setProgress(percent); });
    connect(&session(), &DocumentSession::openingEnded, this, [this] { m_opening.end(); });
    connect(&session(), &DocumentSession::opened, this, [this](bool isResumed) {
        // My games lists those.
        if (!session().isFiledGame())
            RecentFiles(settings()).add(session().document().source);
        report(session().document(), isResumed);
    });
    connect(&session(), &DocumentSession::openFailed, this,
            [this](const Document& document) { report(document, false); });
    connect(&session(), &DocumentSession::editsKept, this, [this](const QString& name) {
        notify(tr("Your unsaved edits to “%1” are kept. You will find them under Games.").arg(name));
    });
    connect(&session(), &DocumentSession::problem, this, [this](const QString& text) { notify(text); });
}

void OpenActions::listRecentWork()
{
    constexpr qsizetype numbered = 9;
    QMenu& menu = *shell().menu(Command::RecentMenu);
    menu.clear();
    for (const RecentWork::Entry& entry : place().recentWork().entries()) {
        // In a menu, "&" would otherwise underline a letter.
        const QString text = QString(entry.text).replace(u'&', "&&");
        const qsizetype number = menu.actions().size() + 1;
        menu.addAction(number <= numbered ? QString("&%1  %2").arg(number).arg(text) : text, this,
                       [this, entry] { place().openEntry(entry); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

void OpenActions::chooseEncoding()
{
    auto* dialog = new EncodingDialog(session().document(),
                                      RecentFiles::isLibrary(session().document().source.path), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, source = session().document().source] {
        if (dialog->isForAllLibraries())
            RecentFiles(settings()).setLibraryEncoding(dialog->encoding());
        session().open({source.path, dialog->encoding(), source.variant}, DocumentSession::Edits::Ignore);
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
               [this, larger] { session().open(larger); });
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
    m_notice.show(printable(text), buttonText, onPressed);
    m_noticeDocument = session().documentNumber();
}

void askForRecord(const Shell& shell, const QString& title, const std::function<void(const QString&)>& use)
{
    askForFile(&shell.window(),
               {title,
                RecentFiles(shell.settings()).folder(),
                {OpenActions::tr("Records (%1)").arg(readablePatterns())}},
               use);
}

} // namespace wuzi

#include "ui/analyse/record/open_actions.h"

#include "core/proof/proof_file.h"
#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/recent_files.h"
#include "ui/place/widgets/encoding_dialog.h"

namespace wuzi {
namespace {

constexpr int gomocupBoardSize = 20;

} // namespace

OpenActions::OpenActions(BoardPlace& owner, Tabs& tabs, VariationView& variations, RecentWork& recentWork)
    : AnalyseFeature(owner, tabs), m_variations(variations), m_recentWork(recentWork)
{
    bindAnywhere(Command::Open, {[this] {
                     askForRecord(shell(), tr("Open a record"),
                                  [this](const QString& path) { openFile(path); });
                 }});
    bindAnywhere(Command::RecentMenu, {});
    connect(shell().menu(Command::RecentMenu), &QMenu::aboutToShow, this, [this] {
        listRecentWork();
        m_recentWork.refresh();
    });
    connect(&m_recentWork, &RecentWork::changed, this, &OpenActions::listRecentWork);
    const auto askToReopen = [this] {
        if (!document().isModified())
            return chooseEncoding();
        m_notice.offer(
            [name = printable(document().name())] {
                return OfferWords{tr("“%1” will open without your unsaved edits. They stay in Games, under "
                                     "“Files and drafts”.")
                                      .arg(name),
                                  tr("Re&open with encoding…")};
            },
            [this] { chooseEncoding(); });
    };
    bind(Command::Reopen, {askToReopen, [this] { return !document().source().path.isEmpty(); }});
    const auto askToRevert = [this] {
        m_notice.offer(
            [name = printable(document().name())] {
                return OfferWords{tr("Discard the unsaved edits to “%1”? This cannot be undone.").arg(name),
                                  tr("&Discard")};
            },
            [this] { this->tabs().reopen(document().source(), true); });
    };
    bind(Command::Revert, {askToRevert, [this] { return document().isModified(); }});
    bindAnywhere(Command::NewRecord, {[this] { openRecord({model().record().variant}, NodeId::Root); }});
    listenToTabs();
}

void OpenActions::open(const std::function<void(const Tabs::Then&)>& start, const Tabs::Then& then)
{
    shell().ifOpen(place(), [&] {
        start([this, then] {
            shell().show(place());
            if (then && place().isInFront())
                then();
        });
    });
}

void OpenActions::openFile(const QString& path, std::optional<Variant> variant, bool isRuleGiven)
{
    if (ProofFile::hasExtension(path))
        return emit proofWanted(path);
    RecordSource source = RecentFiles(settings()).sourceFor(path);
    if (variant) {
        source.variant = *variant;
        source.isRuleGiven = isRuleGiven;
    }
    open([&](const Tabs::Then& arrive) { tabs().openFile(source, arrive); });
}

void OpenActions::openEntry(const RecentWork::Entry& entry)
{
    if (entry.draftKey.isEmpty())
        openFile(entry.path);
    else
        open([&](const Tabs::Then& arrive) { tabs().openDraft({entry.draftKey, {}, entry.path}, arrive); });
}

void OpenActions::openText(const QString& text, Variant variant)
{
    open([&](const Tabs::Then& arrive) { tabs().openText(text, variant, arrive); });
}

void OpenActions::openGame(const GameId& id, const Tabs::Then& then)
{
    open([&](const Tabs::Then& arrive) { tabs().openGame(id, arrive); }, then);
}

void OpenActions::openRecord(const GameRecord& record, NodeId node, const Tabs::Then& then)
{
    shell().ifOpen(place(), [&] {
        // First, since a tab that is restored on entering would come in front of an empty board.
        shell().show(place());
        tabs().openRecord(record, node);
        if (then)
            then();
    });
}

void OpenActions::openMoves(const std::vector<Move>& moves, Variant variant)
{
    const GameRecord pasted = GameRecord::fromMoves(variant, moves);
    const NodeId end = pasted.tree.endOfLine(NodeId::Root);
    const GameRecord& shown = model().record();
    if (!document().isBrowsing() || shown.variant.size != variant.size || shown.hasSetUp(NodeId::Root))
        return openRecord(pasted, end);
    shell().ifOpen(place(), [&] {
        shell().show(place());
        editor().dropTried();
        const NodeId found = m_variations.find(pasted.positionAt(end), moves);
        model().goTo(found == NodeId::None ? NodeId::Root : found);
        if (found != NodeId::None)
            return place().say(tr("This position is in the record."));
        for (const Move move : moves)
            editor().play(move);
        place().say(tr("This position is not in the record."));
    });
}

void OpenActions::listenToTabs()
{
    connect(&tabs(), &Tabs::frontChanged, this, [this] { m_notice.close(); });
    connect(&tabs(), &Tabs::openingStarted, this, [this](AnyTask& task, const QString& name) {
        messages().showProgress(task, tr("Opening “%1”…").arg(name));
    });
    connect(&tabs(), &Tabs::opened, this, [this](const DocumentData& data, bool isResumed) {
        RecentFiles(settings()).add(data.source);
        report(data, isResumed);
    });
    connect(&tabs(), &Tabs::openFailed, this, [this](const DocumentData& data) { report(data, false); });
    connect(&tabs(), &Tabs::fileDiffers, this, [this](const QString& name) {
        m_notice.show(
            tr("Another program has changed “%1”. This tab has changes of yours, so it is used as it is, "
               "and differs from the file.")
                .arg(printable(name)));
    });
    connect(&tabs(), &Tabs::editsKept, this, [this](const QString& name) {
        messages().showNotice(
            printable(tr("Your unsaved edits to “%1” are kept. You will find them under Games.").arg(name)));
    });
    connect(&tabs(), &Tabs::lastCopyKept, this, [this](const QString& name) {
        messages().showNotice(printable(
            tr("“%1” is gone or damaged, so a copy is kept. You will find it under Games.").arg(name)));
    });
}

void OpenActions::listRecentWork()
{
    constexpr qsizetype numbered = 9;
    QMenu& menu = *shell().menu(Command::RecentMenu);
    menu.clear();
    for (const RecentWork::Entry& entry : m_recentWork.entries()) {
        // In a menu, "&" would otherwise underline a letter.
        const QString text = QString(entry.text).replace(u'&', "&&");
        const qsizetype number = menu.actions().size() + 1;
        menu.addAction(number <= numbered ? QString("&%1  %2").arg(number).arg(text) : text, this,
                       [this, entry] { openEntry(entry); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

void OpenActions::chooseEncoding()
{
    using enum EncodingDialog::Purpose;
    auto* dialog = new EncodingDialog(
        {document().source()}, document().data().read,
        RecentFiles::isLibrary(document().source().path) ? ReopenLibrary : Reopen, &window());
    connect(&place(), &BoardPlace::documentChanged, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog, source = document().source()] {
        if (dialog->isForAllLibraries())
            RecentFiles(settings()).setLibraryEncoding(dialog->encoding());
        tabs().reopen({source.path, dialog->encoding(), source.variant, source.isRuleGiven}, false);
    });
    openDialog(dialog);
}

void OpenActions::report(const DocumentData& data, bool isResumed)
{
    const ReadResult& read = data.read;
    const auto sentences = [name = data.name(), error = read.error, notices = read.notices,
                            isEmpty = read.games.isEmpty(), isPartial = data.isPartial,
                            isRestored = data.isModified && !isResumed] {
        QStringList all;
        if (isEmpty)
            all << tr("“%1” cannot be opened.").arg(name) << error;
        else if (isPartial && !error.isEmpty())
            all << tr("Only part of “%1” could be read.").arg(name) << error;
        if (isRestored)
            all << tr("Your unsaved edits to “%1” have been restored.").arg(name);
        return all + notices;
    };

    const bool canReopen = !data.source.path.isEmpty() && !data.isModified;
    if (read.needsLargerBoard && canReopen) {
        RecordSource larger = data.source;
        larger.variant.size = larger.variant.size < gomocupBoardSize ? gomocupBoardSize : maxBoardSize;
        const auto word = [sentences, size = larger.variant.size] {
            return OfferWords{printable(sentences().join(u' ')), tr("Re&open as %1×%1").arg(size)};
        };
        m_notice.offer(word, [this, larger] { openFile(larger.path, larger.variant, larger.isRuleGiven); });
    } else if (read.hasBadText && !read.games.isEmpty() && canReopen && !isResumed) {
        const auto word = [sentences, encoding = read.encoding] {
            QStringList all = sentences();
            all << tr("Some text is not valid %1, so names and comments may be wrong.").arg(encoding);
            return OfferWords{printable(all.join(u' ')), tr("Re&open with encoding…")};
        };
        m_notice.offer(word, [this] { chooseEncoding(); });
    } else if (const QStringList all = sentences(); !all.isEmpty()) {
        m_notice.show(printable(all.join(u' ')));
    }
}

void askForRecord(const Shell& shell, const QString& title, const std::function<void(const QString&)>& use)
{
    askForFile(&shell.window(),
               {title,
                RecentFiles(shell.settings()).folder(),
                {OpenActions::tr("Records (%1)").arg(readablePatterns() + " *.wzproof")}},
               use);
}

} // namespace wuzi

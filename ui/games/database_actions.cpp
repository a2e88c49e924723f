#include "ui/games/database_actions.h"

#include "core/database/finding_store.h"
#include "core/database/import_encodings.h"
#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/games/collections_dialog.h"
#include "ui/games/import_report_dialog.h"
#include "ui/kit/file_dialogs.h"
#include "ui/kit/widget_style.h"
#include "ui/place/recent_files.h"
#include "ui/place/widgets/encoding_dialog.h"

#include <QInputDialog>

namespace wuzi {
namespace {

constexpr const char* importRuleKey = "database/importRule";

constexpr qsizetype remarksInNotice = 2;
constexpr qsizetype remarksInDialog = 5000;

/// A wrong choice can give valid text, so without bad text it is the choice that stays open to change.
QStringList filesToReadAgain(const ImportResult& result)
{
    return result.filesWithBadText.isEmpty() ? result.filesInChosenEncoding : result.filesWithBadText;
}

QString importReport(const ImportResult& result, qsizetype mostRemarks)
{
    const QStringList remarks = result.problems + result.notices;
    QStringList lines{result.summary()};
    if (result.isCancelled)
        lines << DatabaseActions::tr("The import was stopped. Import the same again to add the rest.");
    for (const QString& remark : remarks.mid(0, mostRemarks))
        lines << printable(remark);
    if (remarks.size() > mostRemarks)
        lines << DatabaseActions::tr("Further remarks: %L1.").arg(remarks.size() - mostRemarks);
    if (const qsizetype files = filesToReadAgain(result).size(); files > 0)
        lines << (result.filesWithBadText.isEmpty()
                      ? DatabaseActions::tr("Files read in the encoding that you chose: %L1.")
                      : DatabaseActions::tr("Files whose names and results may be misread: %L1."))
                     .arg(files);
    return lines.join(u'\n');
}

QString encodingOffer(const ImportResult& result)
{
    return filesToReadAgain(result).isEmpty() ? QString()
                                              : DatabaseActions::tr("Imp&ort those with encoding…");
}

} // namespace

DatabaseActions::DatabaseActions(Place& games)
    : Feature(games.shell(), &games),
      m_importing(database().threads()),
      m_exporting(database().threads()),
      m_removing(database().threads()),
      m_listing(database().threads())
{
    const auto idle = [this] { return isIdle(); };
    bindAnywhere(Command::ImportFiles, {[this] { chooseFiles(FileQuestion::Wanted::Files); }, idle});
    bindAnywhere(Command::ImportFolder, {[this] { chooseFiles(FileQuestion::Wanted::Folder); }, idle});
    bindAnywhere(Command::ExportFindings, {.isPossible = idle, .runWith = [this](const QString& source) {
                                               chooseExportFile(source);
                                           }});
    bindAnywhere(Command::Collections, {[this] { showCollections(); }, idle});
    connect(&database(), &DatabaseService::migrationBegan, this, [this] {
        m_migration.start(tr("Updating the database for this version…"),
                          [this] { database().cancelMigration(); });
    });
    connect(&database(), &DatabaseService::migrationProgressed, this,
            [this](int percent) { m_migration.setProgress(percent); });
    connect(&database(), &DatabaseService::migrationEnded, this, [this] { m_migration.end(); });
}

void DatabaseActions::import(const QStringList& paths, ImportOptions options)
{
    options.fileEncodings = rememberedImportEncodings(settings());
    database().run(
        m_importing, DatabaseService::Use::AskedWrite,
        [paths, options](Database& database, const TaskRun& run, ImportResult& result) {
            importFiles(database, paths, options, run, result);
        },
        [this, paths, options, earlier = messages().notice()](const ImportResult& result, bool hasFailed) {
            database().announceChange();
            // Whatever the database had to say about itself stays in view.
            if (const QString notice = messages().notice();
                hasFailed || (!notice.isEmpty() && notice != earlier))
                messages().say(importReport(result, remarksInNotice).replace(u'\n', u' '));
            else
                report({paths, options, result});
        });
    begin(m_importing, tr("Importing…"));
}

void DatabaseActions::report(const FinishedImport& done)
{
    const bool isLong = done.result.problems.size() + done.result.notices.size() > remarksInNotice;
    const auto word = [result = done.result, isLong] {
        return OfferWords{importReport(result, remarksInNotice),
                          isLong ? tr("Sh&ow the whole report…") : encodingOffer(result)};
    };
    m_notice.offer(word, [this, done, isLong] { isLong ? showWholeReport(done) : chooseEncoding(done); });
}

void DatabaseActions::showWholeReport(const FinishedImport& done)
{
    auto* dialog = new ImportReportDialog(importReport(done.result, remarksInDialog),
                                          encodingOffer(done.result), &window());
    connect(dialog, &QDialog::accepted, this, [this, done] { chooseEncoding(done); });
    openDialog(dialog);
}

void DatabaseActions::chooseEncoding(const FinishedImport& done)
{
    const QStringList files = filesToReadAgain(done.result);
    const ReadResult read{.encoding = done.options.fileEncodings.value(files.first()),
                          .hasBadText = !done.result.filesWithBadText.isEmpty()};
    QList<RecordSource> sources;
    for (const QString& file : files)
        sources << RecordSource{file};
    auto* dialog = new EncodingDialog(sources, read, EncodingDialog::Purpose::Import, &window());
    connect(dialog, &QDialog::rejected, this, [this, done] { report(done); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, done, files] {
        if (!isIdle())
            return messages().object(tr("The database is busy. Try again when it has finished."));
        rememberImportEncoding(settings(), files, dialog->encoding());
        import(done.paths, done.options);
    });
    openDialog(dialog);
}

void DatabaseActions::exportTo(const QString& path, const QString& source)
{
    database().run(
        m_exporting, DatabaseService::Use::AskedRead,
        [path, source](Database& database, const TaskRun& run, ExportResult& result) {
            result = exportRapfiFile(database, path, {.isConfirmed = true}, run, source);
        },
        [this](const ExportResult& result, bool hasFailed) {
            database().announceChange();
            if (!result.error.isEmpty())
                m_notice.show(tr("Nothing was exported. %1").arg(result.error));
            else if (!hasFailed)
                messages().say(result.summary());
        });
    begin(m_exporting, tr("Exporting…"));
}

void DatabaseActions::chooseFiles(FileQuestion::Wanted wanted)
{
    askForFiles(&window(),
                {tr("Import into the database"),
                 RecentFiles(settings()).folder(),
                 {tr("Records and Rapfi databases (%1)").arg("*.db " + readablePatterns())},
                 wanted},
                [this](const QStringList& paths) { askForRule(paths); });
}

void DatabaseActions::askForRule(const QStringList& paths)
{
    const auto statesRule = [](const QString& path) {
        return QStringList{"db", "rif"}.contains(QFileInfo(path).suffix().toLower());
    };
    if (std::ranges::all_of(paths, statesRule))
        return import(paths, {});

    QStringList names;
    for (const Rule rule : allRules)
        names << Wording::rule(rule);
    const Rule last =
        parseRule(settings().value(importRuleKey).toString().toStdString()).value_or(Rule::Renju);
    auto* dialog = new QInputDialog(&window());
    dialog->setWindowTitle(tr("Import into the database"));
    dialog->setLabelText(tr("The &rule of games that name none:"));
    dialog->setComboBoxItems(names);
    dialog->setTextValue(Wording::rule(last));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, paths, names](const QString& name) {
        const Rule rule = allRules.at(names.indexOf(name));
        settings().setValue(importRuleKey, QString::fromUtf8(ruleName(rule)));
        import(paths, {.rule = rule});
    });
    openDialog(dialog);
}

void DatabaseActions::chooseExportFile(const QString& source)
{
    askForFile(&window(),
               {tr("Export the findings"),
                QDir(RecentFiles(settings()).folder()).filePath("wuzi"),
                {tr("Rapfi and Yixin-Board databases (*.db)")},
                FileQuestion::Wanted::FileToWrite},
               [this, source](const QString& path) { exportTo(path, source); });
}

void DatabaseActions::showCollections()
{
    database().run(
        m_listing, DatabaseService::Use::AskedRead,
        [](Database& database, const TaskRun& /*run*/, Contents& contents) {
            contents = {listCollections(database), FindingStore(database).count()};
        },
        [this](const Contents& contents, bool hasFailed) {
            if (hasFailed || !shell().isPossible(Command::Collections))
                return;
            auto* dialog = new CollectionsDialog(contents.collections, contents.findings,
                                                 {shell().action(Command::ImportFiles),
                                                  shell().action(Command::ImportFolder),
                                                  shell().action(Command::ExportFindings)},
                                                 &window());
            connect(dialog, &CollectionsDialog::listWanted, this, [this](const Collection& collection) {
                shell().run(Command::BrowseGames, QString::number(collection.id));
            });
            connect(dialog, &CollectionsDialog::removalWanted, this, [this](const Collection& collection) {
                m_notice.offer(
                    [collection] {
                        return OfferWords{
                            tr("Take “%1” out of the database?").arg(printable(collection.name())),
                            tr("&Remove")};
                    },
                    [this, collection] { remove(collection); });
            });
            openDialog(dialog);
        });
}

void DatabaseActions::remove(const Collection& collection)
{
    if (!isIdle())
        return messages().object(tr("The database is busy. Try again when it has finished."));
    database().run(
        m_removing, DatabaseService::Use::AskedWrite,
        [id = collection.id](Database& database, const TaskRun& run, bool& isRemoved) {
            isRemoved = removeCollection(database, id, run.stop());
        },
        [this, name = printable(collection.name())](bool isRemoved, bool /*hasFailed*/) {
            database().announceChange();
            if (isRemoved)
                messages().say(tr("“%1” is no longer in the database.").arg(name));
        });
    begin(m_removing, tr("Removing the collection…"));
}

void DatabaseActions::begin(AnyTask& task, const QString& text)
{
    m_notice.close();
    messages().showProgress(task, text, [&task] { task.hurry(); });
}

} // namespace wuzi

#include "ui/games/database_actions.h"

#include "core/database/finding_store.h"
#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/games/collections_dialog.h"
#include "ui/kit/widget_style.h"
#include "ui/place/recent_files.h"

#include <QInputDialog>

namespace wuzi {
namespace {

constexpr const char* importRuleKey = "database/importRule";

QString importReport(const ImportResult& result)
{
    constexpr qsizetype mostRemarks = 2;
    const QStringList remarks = result.problems + result.notices;
    QStringList lines{result.summary()};
    if (result.isCancelled)
        lines << DatabaseActions::tr("The import was stopped. Import the same again to add the rest.");
    for (const QString& remark : remarks.mid(0, mostRemarks))
        lines << printable(remark);
    if (remarks.size() > mostRemarks)
        lines << DatabaseActions::tr("Further remarks: %L1.").arg(remarks.size() - mostRemarks);
    return lines.join(u'\n');
}

} // namespace

DatabaseActions::DatabaseActions(Place& games, DatabaseService& database)
    : Feature(games.shell(), &games),
      m_database(database),
      m_importing(database, Database::Access::Write, true),
      m_exporting(database, Database::Access::Read, true),
      m_removing(database, Database::Access::Write, true),
      m_listing(database, Database::Access::Read, true)
{
    const auto idle = [this] { return isIdle(); };
    bindAnywhere(Command::ImportFiles, {[this] { chooseFiles(QFileDialog::ExistingFiles); }, idle});
    bindAnywhere(Command::ImportFolder, {[this] { chooseFiles(QFileDialog::Directory); }, idle});
    bindAnywhere(Command::ExportFindings, {[this] { chooseExportFile(); }, idle});
    bindAnywhere(Command::Collections, {[this] { showCollections(); }, idle});
}

void DatabaseActions::import(const QStringList& paths, const ImportOptions& options)
{
    begin(tr("Importing…"), [this] { m_importing.hurry(); });
    m_importing.start(
        [paths, options](Database& database, const DatabaseRun& run, ImportResult& result) {
            importFiles(database, paths, options, run.progress, result);
        },
        [this](const ImportResult& result, bool hasFailed) {
            end();
            // Whatever the database had to say about itself stays in view.
            if (hasFailed || !messages().notice().isEmpty())
                messages().say(importReport(result).replace(u'\n', u' '));
            else
                m_notice.show(importReport(result));
        },
        [this](int percent) { m_row.setProgress(percent); });
    shell().refresh();
}

void DatabaseActions::exportTo(const QString& path)
{
    begin(tr("Exporting…"), [this] { m_exporting.hurry(); });
    m_exporting.start(
        [path](Database& database, const DatabaseRun& run, ExportResult& result) {
            result = exportRapfiFile(database, path, run.progress);
        },
        [this](const ExportResult& result, bool hasFailed) {
            end();
            if (!result.error.isEmpty())
                m_notice.show(tr("Nothing was exported. %1").arg(result.error));
            else if (!hasFailed)
                messages().say(result.summary());
        },
        [this](int percent) { m_row.setProgress(percent); });
    shell().refresh();
}

void DatabaseActions::chooseFiles(QFileDialog::FileMode mode)
{
    QStringList patterns{"*.db"};
    for (const Format& format : allFormats())
        patterns << QString("*.") + format.extension << QString("*.") + QString(format.extension).toUpper();
    patterns.removeDuplicates();
    auto* dialog =
        new QFileDialog(&window(), tr("Import into the database"), RecentFiles(settings()).folder());
    dialog->setFileMode(mode);
    if (mode != QFileDialog::Directory)
        dialog->setNameFilters(
            {tr("Records and Rapfi databases (%1)").arg(patterns.join(u' ')), tr("All files (*)")});
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    // Once the file dialog has gone.
    connect(dialog, &QFileDialog::filesSelected, this, &DatabaseActions::askForRule, Qt::QueuedConnection);
    openDialog(dialog);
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

void DatabaseActions::chooseExportFile()
{
    auto* dialog = new QFileDialog(&window(), tr("Export the findings"), RecentFiles(settings()).folder());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("Rapfi and Yixin-Board databases (*.db)"));
    dialog->setDefaultSuffix("db");
    dialog->selectFile("wuzi.db");
    connect(dialog, &QFileDialog::fileSelected, this, &DatabaseActions::exportTo);
    openDialog(dialog);
}

void DatabaseActions::showCollections()
{
    m_listing.start(
        [](Database& database, const DatabaseRun& /*run*/, Contents& contents) {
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
            connect(dialog, &CollectionsDialog::removalWanted, this, [this](const Collection& collection) {
                m_notice.show(tr("Take “%1” out of the database?").arg(printable(collection.name())),
                              tr("&Remove"), [this, collection] { remove(collection); });
            });
            openDialog(dialog);
        });
}

void DatabaseActions::remove(const Collection& collection)
{
    if (!isIdle())
        return messages().object(tr("The database is busy. Try again when it has finished."));
    begin(tr("Removing the collection…"), [this] { m_removing.hurry(); });
    m_removing.start(
        [id = collection.id](Database& database, const DatabaseRun& run, bool& isRemoved) {
            isRemoved = removeCollection(database, id, run.stop);
        },
        [this, name = printable(collection.name())](bool isRemoved, bool /*hasFailed*/) {
            end();
            if (isRemoved)
                messages().say(tr("“%1” is no longer in the database.").arg(name));
        });
    shell().refresh();
}

void DatabaseActions::begin(const QString& text, const std::function<void()>& cancel)
{
    m_notice.close();
    m_row.start(text, cancel);
}

void DatabaseActions::end()
{
    m_row.end();
    emit m_database.changed();
    shell().refresh();
}

} // namespace wuzi

#include "ui/analyse/table/finding_actions.h"

#include "core/database/backing_up.h"
#include "core/preparation/finding_wording.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/analyse/table/sources_dialog.h"
#include "ui/kit/widget_style.h"

namespace wuzi {

FindingActions::FindingActions(BoardPlace& owner, Tabs& tabs, AnalysisMode& analysis)
    : AnalyseFeature(owner, tabs),
      m_analysis(analysis),
      m_listing(database().threads()),
      m_erasing(database().threads())
{
    const auto isIdle = [this] { return !m_erasing.isRunning(); };
    bindAnywhere(Command::Sources, {[this] { showSources(); }, isIdle});
    bind(Command::ForgetFindings, {[this] { askToForget(); }, isIdle});
    connect(&model(), &GameModel::changed, this, [this] { m_positionQuestion.close(); });
    connect(&owner, &Place::left, this, [this] { m_positionQuestion.close(); });
}

void FindingActions::showSources()
{
    const auto ask = [this](const ListedSource& listed) {
        const QString name = FindingWording::source(listed.source.name);
        const auto remove = [this, source = listed.source, name] {
            erase([source](Database& database,
                           const std::stop_token& stop) { return removeSource(database, source, stop); },
                  tr("The findings of “%1” are no longer in the database.").arg(name));
        };
        m_question.offer(
            [listed] {
                return OfferWords{tr("Remove the findings of “%2” (%L1)? Proofs stay. This cannot be undone.")
                                      .arg(listed.findings - listed.proofs)
                                      .arg(FindingWording::source(listed.source.name)),
                                  tr("&Remove"), tr("Keep them")};
            },
            remove);
    };
    database().run(
        m_listing, DatabaseService::Use::AskedRead,
        [&service = database()](Database& database, const TaskRun& /*run*/, QList<ListedSource>& sources) {
            service.waitUntilWritten();
            sources = listSources(database);
        },
        [this, ask](const QList<ListedSource>& sources, bool hasFailed) {
            if (hasFailed || !shell().isPossible(Command::Sources))
                return;
            auto* dialog = new SourcesDialog(sources, &window());
            connect(dialog, &SourcesDialog::removalWanted, this, ask);
            connect(dialog, &SourcesDialog::exportWanted, this,
                    [this](const QString& title) { shell().run(Command::ExportFindings, title); });
            openDialog(dialog);
        });
    messages().showProgress(m_listing, tr("Counting the findings…"));
}

void FindingActions::askToForget()
{
    const auto forget = [this, position = model().position()] {
        erase(
            [position](Database& database, const std::stop_token& /*stop*/) {
                forgetFindings(database, position);
                return true;
            },
            tr("This position’s findings are forgotten."));
    };
    m_positionQuestion.offer(
        [] {
            return OfferWords{tr("Forget every finding in this table, proofs too? This cannot be undone."),
                              tr("F&orget"), tr("Keep them")};
        },
        forget);
}

void FindingActions::erase(const std::function<bool(Database&, const std::stop_token&)>& work,
                           const QString& success)
{
    if (m_erasing.isRunning())
        return messages().object(tr("The database is busy. Try again when it has finished."));
    // A running engine would bring its findings back at once, and so would those still on their way.
    m_analysis.switchTo(false);
    database().run(
        m_erasing, DatabaseService::Use::AskedWrite,
        [work, &service = database()](Database& database, const TaskRun& run, bool& isDone) {
            service.waitUntilWritten();
            isDone = work(database, run.stop());
        },
        [this, success](bool isDone, bool /*hasFailed*/) {
            database().announceChange();
            if (isDone)
                messages().say(success);
        });
    messages().showProgress(m_erasing, tr("Removing the findings…"), [this] { m_erasing.hurry(); });
}

} // namespace wuzi

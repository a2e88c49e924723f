#include "app/cli/database_tool.h"

#include "app/cli/interruption.h"
#include "core/database/import.h"
#include "core/database/sources.h"
#include "core/database/waiting_findings.h"
#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/text/typed_position.h"
#include "core/workspace/workspace.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QTimer>

#include <thread>

namespace wuzi {
namespace {

bool printReport(const Database::Report& report)
{
    for (const QString& message : {report.notice, report.error}) {
        if (!message.isEmpty())
            printNotice(message);
    }
    return report.error.isEmpty();
}

Database::Report useWithBar(const QString& path, Database::Access access,
                            const std::function<void(Database&)>& work, LockPatience patience)
{
    bool isBarShown = false;
    const auto clearBar = [&] {
        if (std::exchange(isBarShown, false))
            Tool::clearProgress();
    };
    patience.isHurried = Interruption::isAsked;
    patience.migration = [&](int percent) {
        isBarShown = true;
        return DatabaseTool::showPercent(percent);
    };
    Database::Report report = Database::use(
        path, access,
        [&](Database& database) {
            clearBar();
            work(database);
        },
        patience);
    clearBar();
    return report;
}

} // namespace

DatabaseTool::DatabaseTool(const QString& description) : RecordTool(description)
{
    addOption({"database", Tool::tr("The database to use, in place of the one in your data folder."),
               Tool::tr("FILE")});
}

bool DatabaseTool::showPercent(int percent)
{
    static int shown = -1;
    if (std::exchange(shown, percent) != percent)
        showProgress(percent, 100);
    return !Interruption::isAsked();
}

QString DatabaseTool::databasePath() const
{
    return isSet("database") ? value("database") : Database::pathIn(Workspace::defaultDataFolder());
}

bool DatabaseTool::use(Database::Access access, const std::function<void(Database&)>& work) const
{
    if (access == Database::Access::Read && isSet("database"))
        access = Database::Access::Inspect;
    return printReport(useWithBar(databasePath(), access, work, {}));
}

void DatabaseTool::catchUpWithOwnGames() const
{
    const QDir ownGames(Workspace::defaultDataFolder().filePath("games"));
    if (!isSet("database") && ownGames.exists()) {
        use(Database::Access::Write, [&](Database& database) {
            followOwnGames(database, ownGames.path(), [](int /*percent*/) { return true; });
        });
    }
}

bool DatabaseTool::keep(const Discovery& discovery) const
{
    if (!printReport(keepOrLeaveWaiting(databasePath(), discovery)))
        return false;
    // Findings wait beside an older file. Opening it migrates it and takes them in; if not now, then next
    // time.
    useWithBar(databasePath(), Database::Access::Write, [](Database& /*database*/) {}, {.time = {}});
    return true;
}

std::optional<Position> DatabaseTool::position() const
{
    const TypedPosition typed = TypedPosition::read(positionalArguments().join(u' '), variant());
    if (typed.error.isEmpty())
        return typed.position;
    if (isSet("json"))
        print({{{"error", typed.error}}, {}});
    printNotice(typed.error);
    return std::nullopt;
}

void runStoppably(const std::function<void(const std::stop_token&)>& work)
{
    QEventLoop loop;
    std::jthread worker([&](const std::stop_token& stop) {
        work(stop);
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit);
    });
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (Interruption::isAsked())
            worker.request_stop();
    });
    watch.start(std::chrono::milliseconds{50});
    loop.exec();
}

QJsonObject jsonOfFinding(const std::optional<Finding>& finding)
{
    const Finding known = finding.value_or(Finding());
    const bool hasValue = FindingWording::hasValue(known);
    QString result = "unknown";
    if (known.result == SideResult::Win || known.result == SideResult::Loss)
        result = known.result == SideResult::Win ? "win" : "loss";
    const QString engine = Source::titleOf(known.engine);
    return {{"win_chance", hasValue ? roundedChance(known.chance) : QJsonValue()},
            {"result", result},
            {"proven", known.isProof()},
            {"depth", finding ? known.depth : QJsonValue()},
            {"engine", finding ? engine : QJsonValue()},
            {"line", jsonOfLine(known.line)}};
}

QJsonArray jsonOfLine(const std::vector<Move>& line)
{
    QJsonArray moves;
    for (const Move move : line)
        moves << toQString(move);
    return moves;
}

double roundedChance(double chance)
{
    return qRound(1000 * chance) / 1000.0;
}

} // namespace wuzi

#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "core/database/explorer.h"
#include "core/database/sources.h"
#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/rules/mirrors.h"
#include "core/text/wording.h"

#include <QJsonArray>

namespace wuzi {
namespace {

QJsonObject jsonOfRowsFinding(const std::optional<Finding>& finding)
{
    QJsonObject json = jsonOfFinding(finding);
    // A limit is no chance, and a script that knows nothing of limits must not take it for one.
    if (finding && finding->bound != Finding::Bound::Exact) {
        json[finding->bound == Finding::Bound::AtLeast ? "at_least" : "at_most"] =
            roundedChance(finding->chance);
        json["win_chance"] = QJsonValue();
    }
    return json;
}

Answer describeRow(const MoveRow& row, const Position& position, const std::optional<QString>& source)
{
    std::vector<Move> mirrors = Mirrors(position.board()).imagesOf(row.move);
    std::erase(mirrors, row.move);
    QJsonObject json = jsonOfRowsFinding(source ? row.by(*source) : row.leading());
    QJsonArray current;
    QJsonArray superseded;
    for (const Finding& finding : row.findings)
        (finding.isSuperseded ? superseded : current) << jsonOfRowsFinding(finding);
    json["findings"] = current;
    json["superseded"] = superseded;
    if (!row.importedLabel.isEmpty())
        json["label"] = row.importedLabel;
    json["move"] = toQString(row.move);
    json["mirrors"] = jsonOfLine(mirrors);
    json["games"] = row.games.games;
    json["black"] = row.games.blackWins;
    json["draws"] = row.games.draws;
    json["white"] = row.games.whiteWins;
    return {json, FindingWording::row(row, position.toMove())};
}

} // namespace

ExitStatus runExplore(const QStringList& arguments)
{
    DatabaseTool tool(
        Tool::tr("Shows what the database knows of each next move: findings, games and their results."));
    addGameOptions(tool);
    tool.addOption(
        {"source", Tool::tr("Go by this engine or imported file, in place of Wuzi."), Tool::tr("NAME")});
    tool.parseWithPosition(arguments);
    const std::optional<Position> position = tool.position();
    if (!position)
        return ExitStatus::BadInput;

    tool.catchUpWithOwnGames();
    const std::optional<GameQuery> query = gameQueryOf(tool);
    Exploration known;
    QString unknownName;
    std::optional<QString> source;
    const auto look = [&](Database& database) {
        if (const auto named =
                tool.isSet("source") ? sourceCalled(database, tool.value("source")) : std::nullopt)
            source = named->name;
        known = explore(database, *position, *query);
        if (known.games.all.games == 0)
            unknownName = unknownNameIn(database, *query);
    };
    if (!query || !tool.use(Database::Access::Read, look))
        return ExitStatus::BadInput;

    if (tool.isSet("source") && !source) {
        printNotice(Tool::tr("No source is called “%1”.").arg(tool.value("source")));
        return ExitStatus::BadInput;
    }

    if (source)
        known.table.prefer({*source});
    for (const ImportedNotes& notes : known.table.notes()) {
        if (!notes.comment.isEmpty() && !tool.isSet("json"))
            tool.print({{}, printable(notes.source + ": " + notes.comment.simplified())});
    }
    const std::vector<MoveRow> rows = known.table.rows();
    for (const MoveRow& row : rows)
        tool.print(describeRow(row, *position, source));
    if (!unknownName.isEmpty())
        printNotice(unknownName);
    else if (rows.empty() && *query != GameQuery())
        printNotice(Tool::tr("No game of this position passes the filter."));
    else if (rows.empty())
        printNotice(Tool::tr("Nothing is known of this position under %1.")
                        .arg(Wording::variant(position->variant())));
    if (known.elsewhere.games > 0)
        printNotice(Tool::tr("Games with --rule %1: %L2.")
                        .arg(QString::fromStdString(std::string(ruleName(known.elsewhere.rule))))
                        .arg(known.elsewhere.games));
    return ExitStatus::Success;
}

} // namespace wuzi

#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "core/game/opening_wording.h"
#include "core/preparation/preparation_wording.h"
#include "core/record/move_text.h"
#include "core/study/step_wording.h"
#include "core/text/typed_position.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace wuzi {
namespace {

constexpr std::chrono::seconds usualPreparationTime{30};
constexpr int usualRows = 10;
constexpr std::array adviceKeys{"", "either", "black", "white", "offer_ten"};

void addAdvice(QJsonObject& json, const OpeningAdvice& advice)
{
    QJsonArray fifths;
    for (const auto& [move, chance] : advice.fifths)
        fifths << QJsonObject{{"move", toQString(move)}, {"win_chance", roundedChance(chance)}};
    if (!fifths.isEmpty())
        json["fifths"] = fifths;
    if (advice.declare > 0)
        json["declare"] = advice.declare;
    if (advice.choice != OpeningAdvice::Choice::None)
        json["reply"] = adviceKeys.at(static_cast<std::size_t>(advice.choice));
    if (advice.blacksChance)
        json["black_chance"] = roundedChance(*advice.blacksChance);
}

void print(const Tool& tool, const Preparation& table, bool isStoneDue, int mostRows)
{
    const QString advice = PreparationWording::advice(table.advice);
    if (table.rows.empty() && (advice.isEmpty() || isStoneDue))
        printNotice(Tool::tr("No choice could be valued in that time. Give a longer --time."));
    QJsonObject choice{{"move", QJsonValue()}, {"win_chance", roundedChance(table.advice.choiceWorth)}};
    addAdvice(choice, table.advice);
    if (!advice.isEmpty() && (!isStoneDue || !tool.isSet("json")))
        tool.print({choice, advice});
    for (const PreparedRow& row :
         std::span(table.rows).first(std::min<std::size_t>(table.rows.size(), mostRows))) {
        QJsonObject json{{"move", toQString(row.line.front())},
                         {"win_chance", roundedChance(row.worth)},
                         {"line", jsonOfLine(row.line)},
                         {"depth", row.depth},
                         {"refuted", row.isLost()}};
        if (table.advice.declare > 0)
            json["declare"] = table.advice.declare;
        addAdvice(json, row.advice);
        const QString fifths =
            row.advice.fifths.empty() ? QString() : "\n     " + StepWording::chances(row.advice.fifths);
        tool.print({json, PreparationWording::row(row) + fifths});
    }
}

std::vector<Point> onlyPoints(const Tool& tool, const PreparationQuestion& question)
{
    const TypedMoves typed = readMoves(tool.value("only"));
    const Opening anywhere = Opening::levelling(1);
    const Opening& step = question.placing.isAt(OpeningStep::Kind::Place) ? question.placing : anywhere;
    std::vector<Point> points;
    for (const Move move : typed.moves) {
        if (!move.isPass() && !step.check(question.position, {.point = move.point()}))
            points.push_back(move.point());
    }
    if (!typed.unread.isEmpty() || points.size() != typed.moves.size())
        Tool::fail(Tool::tr("--%1 takes points that may be played, such as h9,i9.").arg("only"));
    return points;
}

} // namespace

ExitStatus runPrepare(const QStringList& arguments)
{
    DatabaseTool tool(Tool::tr("Finds the best choices for the next stone of an opening rule, and keeps the "
                               "findings. Run it again to go on."));
    tool.addOptions({
        {"opening", Tool::tr("The opening rule, such as soosorv-8, taraguchi-10 or swap2."),
         Tool::tr("NAME")},
        {"time", Tool::tr("How long to search (default 30)."), Tool::tr("SECONDS")},
        {"lines", Tool::tr("How many choices to list (default 10)."), "N"},
        {"only", Tool::tr("Search only these moves."), Tool::tr("POINTS")},
        {"threads", Tool::tr("How many threads to search on."), "N"},
    });
    tool.parseWithPosition(arguments);
    const Protocol protocol = tool.protocol().value_or(Protocol::Free);
    if (protocol == Protocol::Free || protocol == Protocol::Balanced)
        Tool::fail(Tool::tr("Name the opening rule, as in --opening soosorv-8."));
    Variant variant = tool.variant();
    if (isForRenju(protocol) && !tool.isSet("rule"))
        variant.rule = Rule::Renju;
    if (!fits(protocol, variant))
        Tool::fail(Tool::tr("%1 cannot be played under this rule, or on this board.")
                       .arg(OpeningWording::name({protocol})));
    const std::chrono::milliseconds time = tool.seconds("time", usualPreparationTime);
    const int mostRows = tool.integer("lines", 1, maxBoardSize * maxBoardSize, usualRows);
    const AnalysisSettings settings{
        tool.integer("threads", 1, Search::maxThreads, AnalysisSettings::threads().usual)};

    const TypedPosition typed = TypedPosition::read(tool.positionalArguments().join(u' '), variant);
    const GameRecord line = GameRecord::fromMoves(variant, typed.moves);
    const OpeningReplay replay =
        OpeningReplay::of(protocol, variant, notedMovesTo(line, line.tree.endOfLine(NodeId::Root)));
    std::optional<PreparationQuestion> question = PreparationQuestion::at(typed.position, replay);
    if (!typed.error.isEmpty() || !question) {
        const QString cause = replay.isBroken() ? Tool::tr("%1 does not allow these stones.")
                                                : Tool::tr("%1 has no step left in this position.");
        printNotice(typed.error.isEmpty() ? cause.arg(OpeningWording::name({protocol})) : typed.error);
        return ExitStatus::BadInput;
    }
    question->only = onlyPoints(tool, *question);

    const Interruption interruption;
    Preparation table;
    bool isKept = false;
    QElapsedTimer timer;
    timer.start();
    runStoppably([&](const std::stop_token& stop) {
        isKept = tool.use(Database::Access::Write, [&](Database& database) {
            table = prepare(database, *question, settings, time, stop, [&](const Preparation& soFar) {
                table = soFar;
                Tool::showProgress(std::min(timer.elapsed(), qint64{time.count()}), time.count());
            });
        });
    });
    Tool::clearProgress();
    // The colour to take depends on every move, and not only on those that were asked for.
    if (!question->only.empty())
        table.advice.choice = OpeningAdvice::Choice::None;
    print(tool, table, !question->placing.isOver(),
          question->only.empty() || tool.isSet("lines") ? mostRows : INT_MAX);
    return isKept ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi

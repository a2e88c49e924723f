#include "app/cli/match_answers.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

double inTenths(double value)
{
    return qRound(10 * value) / 10.0;
}

Answer describeScore(const QString& name, const MatchScore& score, bool isAgainstField)
{
    using enum SideResult;
    return {{{"engine", name},
             {"wins", score.count(Win)},
             {"draws", score.count(Draw)},
             {"losses", score.count(Loss)},
             {"elo", inTenths(score.elo())},
             {"elo_margin", inTenths(score.eloMargin())},
             {"sweep", score.isSweep()}},
            printable(name) + ": " + score.toString(isAgainstField)};
}

void addRating(Answer& answer, double rating)
{
    answer.json["rating"] = inTenths(rating);
    answer.text = Tool::tr("%1. Fitted rating %2").arg(answer.text, QString::asprintf("%+d", qRound(rating)));
}

void addVerdict(Answer& answer, double ratio)
{
    const QString verdict = std::abs(ratio) < Sprt::bound ? "open" : ratio > 0 ? "H1" : "H0";
    answer.json["llr"] = ratio;
    answer.json["sprt"] = verdict;
    answer.text +=
        u'\n' + (verdict == u"open" ? Tool::tr("The SPRT is not decided (LLR %1).")
                                    : Tool::tr("The SPRT accepts %2 (LLR %1).").replace("%2", verdict))
                    .arg(ratio, 0, 'f', 2);
}

} // namespace

Answer describeResult(const GameRecord& game)
{
    const QString black = game.playerName(Stone::Black);
    const QString white = game.playerName(Stone::White);
    const int number = game.tree.value(NodeId::Root, "RO").toInt();
    const QString reason = game.tree.value(NodeId::Root, "GC");
    return {{{"game", number},
             {"black", black},
             {"white", white},
             {"result", resultKey(game.result())},
             {"reason", reason}},
            printable(QString("%1. %2 – %3: %4  %5")
                          .arg(number)
                          .arg(black, white, Wording::result(game.result()), reason)
                          .trimmed())};
}

QList<Answer> describeStandings(const Match& match, bool isForScript)
{
    const MatchPlan& plan = match.plan();
    const bool isRoundRobin = plan.entrants.size() > 2;
    const std::vector<double> ratings = isRoundRobin ? fitRatings(match.crossTable()) : std::vector<double>();
    QList<Answer> standings;
    // Of two entrants, the second's score would only mirror the first's.
    for (std::size_t entrant = 0; entrant < (isRoundRobin ? plan.entrants.size() : 1); ++entrant) {
        standings.prepend(describeScore(plan.entrants[entrant].name, match.scoreOf(entrant), isRoundRobin));
        if (!ratings.empty())
            addRating(standings.first(), ratings[entrant]);
    }
    if (plan.sprt)
        addVerdict(standings.last(), match.scoreOf(0).logLikelihoodRatio(*plan.sprt));
    if (!isForScript)
        std::ranges::sort(standings, std::greater(), [](const Answer& each) {
            return each.json["wins"].toInt() - each.json["losses"].toInt();
        });
    return standings;
}

} // namespace wuzi

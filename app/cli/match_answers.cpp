#include "app/cli/match_answers.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

Answer describeScore(const QString& name, const MatchScore& score)
{
    using enum SideResult;
    const auto rounded = [](double value) { return qRound(10 * value) / 10.0; };
    return {{{"engine", name},
             {"wins", score.count(Win)},
             {"draws", score.count(Draw)},
             {"losses", score.count(Loss)},
             {"elo", rounded(score.elo())},
             {"elo_margin", rounded(score.eloMargin())}},
            printable(name) + ": " + score.toString()};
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
    QList<Answer> standings;
    // Of two entrants, the second's score would only mirror the first's.
    for (std::size_t entrant = 0; entrant < (plan.entrants.size() > 2 ? plan.entrants.size() : 1); ++entrant)
        standings.prepend(describeScore(plan.entrants[entrant].name, match.scoreOf(entrant)));
    if (plan.sprt)
        addVerdict(standings.last(), match.scoreOf(0).logLikelihoodRatio(*plan.sprt));
    if (!isForScript)
        std::ranges::sort(standings, std::greater(),
                          [](const Answer& each) { return each.json["elo"].toDouble(); });
    return standings;
}

} // namespace wuzi

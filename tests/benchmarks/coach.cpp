#include "core/engine/win_chance.h"
#include "core/record/record_file.h"
#include "core/study/forced_wins.h"
#include "core/study/reason.h"
#include "core/study/reviewer.h"

#include <QCoreApplication>
#include <QTextStream>

#include <ctime>

using namespace wuzi;

namespace {

constexpr std::uint64_t checkNodes = 30 * ReviewEffort::usualNodes;

struct Tally {
    int blamed = 0;
    int withShape = 0;
    /// The longer search finds that the move costs less than half of what is ever blamed.
    int overturned = 0;
    /// It finds a cost, but less than the least that is blamed.
    int marginal = 0;
    int proofs = 0;
    int falseProofs = 0;
    double reviewSeconds = 0;
};

Score searched(Search& search, const Position& position, std::vector<Point> excluded = {})
{
    if (const Outcome& outcome = position.outcome(); outcome.isOver())
        return outcome.winner == Stone::None
                   ? Score()
                   : (outcome.winner == position.toMove() ? Score::winIn(0) : Score::lossIn(0));
    const auto line = weighedLine(
        search, {.position = position, .limits = {.nodes = checkNodes}, .excluded = std::move(excluded)});
    return line ? line->score : Score::lossIn(0);
}

void checkBlame(const ReviewedMove& reviewed, int number, Tally& tally)
{
    Search search;
    const Score reply = searched(search, afterMove(reviewed.before, reviewed.move));
    const Score other = searched(search, reviewed.before, {reviewed.move.point()});
    const Assessment& stated = *reviewed.assessment;
    for (const auto& [claim, found] : {std::pair{stated.best.score, other}, {stated.reply.score, reply}}) {
        tally.proofs += claim.isProven() ? 1 : 0;
        tally.falseProofs += claim.isProven() && found.isProven() && claim.isWin() != found.isWin() ? 1 : 0;
    }

    // A proof that the review stated stands unless the longer search proves the opposite.
    const auto settled = [](Score claim, Score found) {
        return claim.isProven() && !found.isProven() ? claim : found;
    };
    ReviewedMove checked = reviewed;
    checked.assessment->best.score = settled(stated.best.score, other);
    checked.assessment->reply.score = settled(stated.reply.score, reply);
    const double cost = checked.chanceBefore() - checked.chanceAfter();
    const bool isStillBlamed = isError(checked.verdict());
    const bool isOverturned = !isStillBlamed && cost < inaccuracyCost / 2;
    ++tally.blamed;
    tally.withShape += reasonForBlame(reviewed).kind == Reason::Kind::Positional ? 0 : 1;
    tally.overturned += isOverturned ? 1 : 0;
    tally.marginal += !isStillBlamed && !isOverturned ? 1 : 0;
    if (!isStillBlamed)
        QTextStream(stderr) << "  move " << number << ": " << reviewed.chanceBefore() << " to "
                            << reviewed.chanceAfter() << " became " << checked.chanceBefore() << " to "
                            << checked.chanceAfter() << '\n';
}

} // namespace

/// bench_coach FILE: reviews each Renju game of the file, and checks every blame with thirty times the nodes.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Tally tally;
    int games = 0;
    for (GameRecord game :
         readRecordFile(QCoreApplication::arguments().value(1), {.variant = {Rule::Renju}}).games) {
        // Tournament games open under a protocol, which a bare list of moves does not name.
        game.tree.setValue(NodeId::Root, "RU", "RIF");
        const std::clock_t start = std::clock();
        const Review review = reviewGame(Review::of(game, game.tree.endOfLine(NodeId::Root)),
                                         {.nodes = ReviewEffort::usualNodes});
        tally.reviewSeconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        for (int index = 0; index < std::ssize(review.moves); ++index) {
            if (isError(review.moves[index].verdict()))
                checkBlame(review.moves[index], index + 1, tally);
        }
        ++games;
        QTextStream(stdout) << games << " games, " << tally.reviewSeconds / games
                            << " s each: " << tally.blamed << " blamed, " << tally.withShape
                            << " with a shape, " << tally.overturned << " overturned, " << tally.marginal
                            << " marginal; " << tally.proofs << " proofs, " << tally.falseProofs
                            << " false\n";
    }
}

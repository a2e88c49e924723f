#include "core/practice/puzzle_progress.h"

#include "core/practice/progress_json.h"
#include "core/study/position_key.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace wuzi {
namespace {

constexpr int progressFormat = 1;
constexpr std::array attemptNames{"failed", "helped", "solved"};
// The most that one puzzle moves the rating: a great deal at first, and less with each puzzle tried.
constexpr double firstRatingStep = 600;
constexpr double lastRatingStep = 40;
constexpr double ratingStepDecay = 0.8;
constexpr int lowestRating = 100;
constexpr int highestRating = 4000;
/// Puzzles are picked so far below the rating that about two in three are solved.
constexpr int comfort = 120;

} // namespace

bool PuzzleChoice::fits(const Puzzle& puzzle) const
{
    const Rule its = puzzle.position.variant().rule;
    return goal.value_or(puzzle.goal) == puzzle.goal && rule.value_or(its) == its &&
           (!motif || puzzle.hasMotif(*motif));
}

void PuzzleProgress::record(const Puzzle& puzzle, Attempt attempt)
{
    const QString key = symmetricKey(puzzle.position);
    if (puzzle.difficulty && !attempts.contains(key)) {
        const double expected = 1 / (1 + std::pow(10, (*puzzle.difficulty - rating) / 400.0));
        const double score = static_cast<int>(attempt) / 2.0;
        const double step =
            lastRatingStep + (firstRatingStep - lastRatingStep) * std::pow(ratingStepDecay, attempts.size());
        rating = std::clamp(rating + qRound(step * (score - expected)), lowestRating, highestRating);
    }
    attempts[key] = attempt;
}

int PuzzleProgress::count(Attempt attempt) const
{
    return static_cast<int>(std::ranges::count(attempts, attempt));
}

std::optional<std::size_t> PuzzleProgress::pick(const Puzzles& puzzles, const QStringList& keys,
                                                const PuzzleChoice& choice, const QStringList& skipped) const
{
    // A skipped puzzle comes again only when nothing else is left, the longest skipped first.
    const auto rank = [&](std::size_t index) {
        return std::pair(skipped.lastIndexOf(keys[index]),
                         std::abs(puzzles[index].difficulty.value_or(0) - rating + comfort));
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const bool isWanted = choice.repeatsFailed
                                  ? attempts.value(keys[index], Attempt::Solved) != Attempt::Solved
                                  : !attempts.contains(keys[index]);
        if (isWanted && choice.fits(puzzles[index]) && (!best || rank(index) < rank(*best)))
            best = index;
    }
    return best;
}

ProgressFile::Contents ProgressFile::read(const QString& path)
{
    const auto [json, problem, mayWrite] =
        ProgressJson::read(path, progressFormat, [](const QJsonObject& stored) {
            return stored["rating"].isDouble() && stored["attempts"].isObject();
        });
    if (json.isEmpty())
        return {{}, problem, mayWrite};

    PuzzleProgress progress{std::clamp(json["rating"].toInt(), lowestRating, highestRating)};
    const QJsonObject attempts = json["attempts"].toObject();
    for (const QString& key : attempts.keys()) {
        if (const auto name = std::ranges::find(attemptNames, attempts[key].toString());
            name != attemptNames.end())
            progress.attempts[key] = static_cast<Attempt>(name - attemptNames.begin());
    }
    return {progress};
}

QString ProgressFile::add(const QString& path, const Puzzle& puzzle, Attempt attempt, int firstRating)
{
    auto [progress, problem, mayWrite] = read(path);
    if (!mayWrite)
        return problem;
    if (progress.attempts.isEmpty())
        progress.rating = firstRating;
    progress.record(puzzle, attempt);
    QJsonObject attempts;
    for (const auto& [key, each] : progress.attempts.asKeyValueRange())
        attempts[key] = attemptNames[static_cast<std::size_t>(each)];
    const QString error =
        ProgressJson::write(path, progressFormat, {{"rating", progress.rating}, {"attempts", attempts}});
    return error.isEmpty() ? problem : error;
}

} // namespace wuzi

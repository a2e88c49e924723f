#include "core/progress/puzzle_progress.h"

#include "core/study/position_key.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace wuzi {
namespace {

constexpr std::array attemptNames{"failed", "helped", "solved"};
// The most that one puzzle moves the rating: a great deal at first, and less with each puzzle tried.
constexpr double firstRatingStep = 600;
constexpr double lastRatingStep = 40;
constexpr double ratingStepDecay = 0.8;
constexpr int lowestRating = 100;
constexpr int highestRating = 4000;
/// Puzzles are picked so far below the rating that about two in three are solved.
constexpr int comfort = 120;
constexpr int confidentRating = 900;

} // namespace

const ProgressJson::Format PuzzleProgress::format{
    1, [](const QJsonObject& json) { return json["rating"].isDouble() && json["attempts"].isObject(); }};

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

void PuzzleProgress::absorb(const PuzzleProgress& other)
{
    if (other.attempts.size() > attempts.size())
        rating = other.rating;
    for (const auto& [key, attempt] : other.attempts.asKeyValueRange())
        attempts[key] = std::max(attempt, attempts.value(key, Attempt::Failed));
}

int PuzzleProgress::fittingDifficulty() const
{
    return rating - comfort;
}

int PuzzleProgress::count(Attempt attempt) const
{
    return static_cast<int>(std::ranges::count(attempts, attempt));
}

std::optional<std::size_t> PuzzleProgress::pick(const Puzzles& puzzles, const QStringList& keys,
                                                const PuzzleChoice& choice, const QStringList& skipped) const
{
    // A crowded board puts a beginner off.
    const int costPerStone = rating < confidentRating ? 8 : 0;
    // A skipped puzzle comes again only when nothing else is left, the longest skipped first.
    const auto rank = [&](std::size_t index) {
        return std::pair(skipped.lastIndexOf(keys[index]),
                         std::abs(puzzles[index].difficulty.value_or(0) - fittingDifficulty()) +
                             costPerStone * puzzles[index].position.board().stoneCount());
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

QJsonObject PuzzleProgress::toJson() const
{
    QJsonObject names;
    for (const auto& [key, attempt] : attempts.asKeyValueRange())
        names[key] = attemptNames[static_cast<std::size_t>(attempt)];
    return {{"rating", rating}, {"attempts", names}};
}

PuzzleProgress PuzzleProgress::fromJson(const QJsonObject& json)
{
    PuzzleProgress progress{std::clamp(json["rating"].toInt(firstRating), lowestRating, highestRating)};
    const QJsonObject names = json["attempts"].toObject();
    for (const QString& key : names.keys()) {
        if (const auto name = std::ranges::find(attemptNames, names[key].toString());
            name != attemptNames.end())
            progress.attempts[key] = static_cast<Attempt>(name - attemptNames.begin());
    }
    return progress;
}

} // namespace wuzi

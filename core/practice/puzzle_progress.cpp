#include "core/practice/puzzle_progress.h"

#include "core/record/record_file.h"
#include "core/study/position_key.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace wuzi {
namespace {

constexpr int progressFormat = 1;
constexpr std::array attemptNames{"failed", "helped", "solved"};
constexpr double ratingStep = 40;
constexpr int lowestRating = 100;
constexpr int highestRating = 4000;
/// Puzzles are picked so far below the rating that about two in three are solved.
constexpr int comfort = 120;

} // namespace

void PuzzleProgress::record(const Puzzle& puzzle, Attempt attempt)
{
    const QString key = symmetricKey(puzzle.position);
    if (puzzle.difficulty && !attempts.contains(key)) {
        const double expected = 1 / (1 + std::pow(10, (*puzzle.difficulty - rating) / 400.0));
        const double score = static_cast<int>(attempt) / 2.0;
        rating = std::clamp(rating + qRound(ratingStep * (score - expected)), lowestRating, highestRating);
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
        if (isWanted && choice.goal.value_or(puzzles[index].goal) == puzzles[index].goal &&
            (!best || rank(index) < rank(*best)))
            best = index;
    }
    return best;
}

ProgressFile::Contents ProgressFile::read(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {};
    const FileContents file = readFileContents(path);
    if (!file.error.isEmpty())
        return {{}, tr("Your puzzle progress cannot be read: %1").arg(file.error), false};
    const QJsonObject json = QJsonDocument::fromJson(file.bytes).object();
    if (json["formatVersion"].toInt() > progressFormat)
        return {{},
                tr("Your puzzle progress is from a later version of Wuzi, so this one does not add to it."),
                false};
    if (json["formatVersion"] != progressFormat || !json["rating"].isDouble() ||
        !json["attempts"].isObject()) {
        const QString aside = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-hhmmss");
        const bool isMoved = QFile::rename(path, aside);
        return {{},
                tr("Your puzzle progress is damaged. It is kept as %1.")
                    .arg(QDir::toNativeSeparators(isMoved ? aside : path)),
                isMoved};
    }

    PuzzleProgress progress{std::clamp(json["rating"].toInt(), lowestRating, highestRating)};
    const QJsonObject attempts = json["attempts"].toObject();
    for (const QString& key : attempts.keys()) {
        if (const auto* name = std::ranges::find(attemptNames, attempts[key].toString());
            name != attemptNames.end())
            progress.attempts[key] = static_cast<Attempt>(name - attemptNames.begin());
    }
    return {progress};
}

QString ProgressFile::add(const QString& path, const Puzzle& puzzle, Attempt attempt)
{
    auto [progress, problem, mayWrite] = read(path);
    if (!mayWrite)
        return problem;
    progress.record(puzzle, attempt);
    QJsonObject attempts;
    for (const auto& [key, each] : progress.attempts.asKeyValueRange())
        attempts[key] = attemptNames[static_cast<std::size_t>(each)];
    const QJsonObject json{
        {"formatVersion", progressFormat}, {"rating", progress.rating}, {"attempts", attempts}};
    QFileInfo(path).dir().mkpath(".");
    const QString error = replaceFile(path, QJsonDocument(json).toJson());
    return error.isEmpty() ? problem : tr("Your puzzle progress could not be saved: %1").arg(error);
}

} // namespace wuzi

#include "core/progress/diary.h"

#include "core/record/formats/sgf.h"
#include "core/study/position_key.h"
#include "core/study/stored_review.h"

#include <QJsonArray>
#include <QUuid>

#include <algorithm>

namespace wuzi {
namespace {

constexpr int fewestTriesToJudge = 3;
constexpr int hexadecimal = 16;

QString sgfOf(const Puzzle& puzzle)
{
    GameRecord record = puzzle.toRecord();
    if (puzzle.mistake) {
        ReviewedMove mistake = *puzzle.mistake;
        mistake.node = record.tree.addChild(NodeId::Root, mistake.mover(), mistake.move);
        storeReview(record, {{mistake}});
    }
    return QString::fromUtf8(writeSgf(record));
}

QString textOf(QDate date)
{
    return date.toString(Qt::ISODate);
}

QDate dateOf(const QJsonValue& value)
{
    return QDate::fromString(value.toString(), Qt::ISODate);
}

QJsonArray sortedArray(QStringList texts)
{
    texts.sort();
    return QJsonArray::fromStringList(texts);
}

void subtractTallies(Diary::Tallies& from, const Diary::Tallies& part)
{
    for (const auto& [motif, tally] : part.asKeyValueRange()) {
        from[motif] -= tally;
        if (from[motif] == Diary::Tally())
            from.remove(motif);
    }
}

QJsonObject jsonOfTallies(const Diary::Tallies& tallies)
{
    QJsonObject json;
    for (const auto& [motif, tally] : tallies.asKeyValueRange())
        json[motifName(motif)] = QJsonObject{{"tried", tally.tried}, {"solved", tally.solved}};
    return json;
}

Diary::Tallies talliesIn(const QJsonValue& json)
{
    Diary::Tallies tallies;
    for (const QString& name : json.toObject().keys()) {
        if (const auto motif = parseMotif(name))
            tallies[*motif] = {json[name]["tried"].toInt(), json[name]["solved"].toInt()};
    }
    return tallies;
}

} // namespace

const ProgressJson::Format Diary::format{1,
                                         [](const QJsonObject& json) { return json["repeats"].isObject(); }};

Puzzle Diary::Repeat::puzzle() const
{
    const GameRecord record = readSgf(sgf.toUtf8()).games.value(0);
    const Review review = readReview(record, record.tree.endOfLine(NodeId::Root));
    Puzzle plain = Puzzle::fromRecord(record);
    if (!review.isComplete())
        return plain;
    Puzzle mistake = Puzzle::fromMistake(review, 0);
    mistake.lastMove = plain.lastMove;
    return mistake;
}

void Diary::parcelTallies()
{
    Tallies loose = motifs;
    for (const Tallies& parcel : std::as_const(parcels))
        subtractTallies(loose, parcel);
    if (!loose.isEmpty())
        parcels[QUuid::createUuid().toString(QUuid::Id128)] = loose;
}

void Diary::absorb(const Diary& other)
{
    stumbledExercises += other.stumbledExercises - solvedExercises;
    solvedExercises += other.solvedExercises;
    solvedOwnPuzzles += other.solvedOwnPuzzles;
    days += other.days;
    dailyPuzzle = std::max(dailyPuzzle, other.dailyPuzzle);
    if (other.ratings.size() > ratings.size())
        ratings = other.ratings;
    games.insert(other.games);
    repeats.insert(other.repeats);
    repertoire.insert(other.repertoire);
    for (const auto& [motif, tally] : other.motifs.asKeyValueRange())
        motifs[motif] += tally;
    for (const auto& [id, parcel] : other.parcels.asKeyValueRange()) {
        if (parcels.contains(id))
            subtractTallies(motifs, parcel);
        parcels[id] = parcel;
    }
}

void Diary::addRepeat(const Puzzle& puzzle, QDate due)
{
    const QString key = symmetricKey(puzzle.position);
    if (!repeats.contains(key) && repeats.size() >= mostRepeats)
        repeats.erase(std::ranges::min_element(repeats, {}, &Repeat::due));
    repeats[key] = {sgfOf(puzzle), due};
}

void Diary::repeated(const Puzzle& puzzle, Attempt attempt, QDate today)
{
    const auto repeat = repeats.find(symmetricKey(puzzle.position));
    if (repeat == repeats.end() || repeat->due > today)
        return;
    const Schedule next = Schedule{repeat->due, repeat->solved}.after(attempt == Attempt::Solved, today);
    if (next.isLearned())
        repeats.erase(repeat);
    else
        *repeat = {repeat->sgf, next.due, next.solved};
}

void Diary::answered(quint64 spot, bool isRight, QDate today)
{
    const Schedule schedule = repertoire.value(spot, {today});
    if (!isRight || schedule.isDueOn(today))
        repertoire[spot] = schedule.after(isRight, today);
    if (isRight)
        days << today;
}

QList<Diary::Repeat> Diary::dueOn(QDate today) const
{
    QList<Repeat> due = repeats.values();
    due.removeIf([&](const Repeat& repeat) { return repeat.due > today; });
    std::ranges::stable_sort(due, std::less(), &Repeat::due);
    return due;
}

int Diary::daysInARow(QDate today) const
{
    const QDate last = days.contains(today) ? today : today.addDays(-1);
    int count = 0;
    while (days.contains(last.addDays(-count)))
        ++count;
    return count;
}

std::optional<Motif> Diary::weakestMotif() const
{
    std::optional<Motif> weakest;
    double leastShare = 1;
    for (const auto& [motif, tally] : motifs.asKeyValueRange()) {
        if (const double share = static_cast<double>(tally.solved) / std::max(1, tally.tried);
            tally.tried >= fewestTriesToJudge && share < leastShare) {
            leastShare = share;
            weakest = motif;
        }
    }
    return weakest;
}

QJsonObject Diary::toJson() const
{
    QJsonObject ratingsJson;
    for (const auto& [date, rating] : ratings.asKeyValueRange())
        ratingsJson[textOf(date)] = rating;
    QJsonObject parcelsJson;
    for (const auto& [id, parcel] : parcels.asKeyValueRange())
        parcelsJson[id] = jsonOfTallies(parcel);
    QJsonObject gamesJson;
    for (const auto& [key, game] : games.asKeyValueRange())
        gamesJson[key] = QJsonObject{{"date", textOf(game.date)}, {"accuracy", game.accuracy}};
    QJsonObject repeatsJson;
    for (const auto& [key, repeat] : repeats.asKeyValueRange())
        repeatsJson[key] =
            QJsonObject{{"sgf", repeat.sgf}, {"due", textOf(repeat.due)}, {"solved", repeat.solved}};
    // In order, which is the quick way to fill a JSON object.
    QVariantMap repertoireJson;
    for (const auto& [spot, schedule] : repertoire.asKeyValueRange())
        repertoireJson[QString::number(spot, hexadecimal)] =
            QVariantList{textOf(schedule.due), schedule.solved};
    QStringList dayTexts;
    std::ranges::transform(days, std::back_inserter(dayTexts), textOf);
    return {{"exercises", sortedArray(solvedExercises.values())},
            {"stumbled", sortedArray(stumbledExercises.values())},
            {"ownPuzzles", sortedArray(solvedOwnPuzzles.values())},
            {"ratings", ratingsJson},
            {"themes", jsonOfTallies(motifs)},
            {"themeParcels", parcelsJson},
            {"games", gamesJson},
            {"repeats", repeatsJson},
            {"repertoire", QJsonObject::fromVariantMap(repertoireJson)},
            {"days", sortedArray(dayTexts)},
            {"dailyPuzzle", textOf(dailyPuzzle)}};
}

Diary Diary::fromJson(const QJsonObject& json)
{
    const auto forEachIn = [&](const char* name, const auto& take) {
        const QJsonObject object = json[name].toObject();
        for (const QString& key : object.keys())
            take(key, object[key]);
    };
    Diary diary{.dailyPuzzle = dateOf(json["dailyPuzzle"])};
    for (const auto& [name, keys] : {std::pair{"exercises", &diary.solvedExercises},
                                     {"stumbled", &diary.stumbledExercises},
                                     {"ownPuzzles", &diary.solvedOwnPuzzles}}) {
        for (const QJsonValue key : json[name].toArray())
            *keys << key.toString();
    }
    for (const QJsonValue day : json["days"].toArray())
        diary.days << dateOf(day);
    diary.days.remove(QDate());
    forEachIn("ratings", [&](const QString& date, const QJsonValue& rating) {
        diary.ratings[dateOf(date)] = rating.toInt();
    });
    diary.motifs = talliesIn(json["themes"]);
    forEachIn("themeParcels",
              [&](const QString& id, const QJsonValue& parcel) { diary.parcels[id] = talliesIn(parcel); });
    forEachIn("games", [&](const QString& key, const QJsonValue& game) {
        diary.games[key] = {dateOf(game["date"]), game["accuracy"].toInt()};
    });
    forEachIn("repeats", [&](const QString& key, const QJsonValue& repeat) {
        diary.repeats[key] = {repeat["sgf"].toString(), dateOf(repeat["due"]),
                              std::max(0, repeat["solved"].toInt())};
    });
    forEachIn("repertoire", [&](const QString& key, const QJsonValue& schedule) {
        diary.repertoire[key.toULongLong(nullptr, hexadecimal)] = {dateOf(schedule[0]),
                                                                   std::max(0, schedule[1].toInt())};
    });
    return diary;
}

} // namespace wuzi

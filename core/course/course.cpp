#include "core/course/course.h"

#include "core/record/move_text.h"
#include "core/study/position_key.h"
#include "core/text/language.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <algorithm>

namespace wuzi {
namespace {

std::vector<Move> movesIn(const QJsonValue& text)
{
    return readMoves(text.toString()).moves;
}

/// The side to move follows from the number of stones.
Position positionIn(const QJsonValue& json)
{
    Position position({parseRule(json["rule"].toString().toStdString()).value_or(Rule::Freestyle)});
    const std::vector<Move> black = movesIn(json["black"]);
    const std::vector<Move> white = movesIn(json["white"]);
    for (const Move move : black)
        position.setStone(move.point(), Stone::Black);
    for (const Move move : white)
        position.setStone(move.point(), Stone::White);
    position.setToMove(black.size() > white.size() ? Stone::White : Stone::Black);
    return position;
}

CourseLesson lessonIn(const QJsonValue& json, int unit)
{
    CourseLesson lesson{
        .id = json["id"].toString(),
        .unit = unit,
        .motifs = {},
        .title = Translated(json["title"].toObject()),
        .text = Translated(json["text"].toObject()),
        .demonstration = {positionIn(json["demonstration"]), movesIn(json["demonstration"]["moves"])},
        .exercises = {},
        .keys = {},
        .formerPlace = {}};
    for (const QJsonValue name : json["themes"].toArray())
        lesson.motifs.push_back(parseMotif(name.toString()).value());
    for (const QJsonValue exercise : json["exercises"].toArray()) {
        lesson.exercises.push_back({.position = positionIn(exercise),
                                    .goal = parseGoal(exercise["goal"].toString()).value(),
                                    .moves = exercise["moves"].toInt(1),
                                    .motifs = lesson.motifs});
        lesson.keys << exercise["replaces"].toString(positionKey(lesson.exercises.back().position));
    }
    if (json["formerPlace"].isDouble())
        lesson.formerPlace = json["formerPlace"].toInt();
    return lesson;
}

GamePlan gameIn(const QJsonValue& json)
{
    const Variant variant{parseRule(json["rule"].toString().toStdString()).value_or(Rule::Freestyle)};
    return {GameSetup::fromTexts(variant, {}, json["opponent"].toString(), json["opening"].toString(), {})};
}

Course readCourse()
{
    QFile file(":/lessons.json");
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    Course course;
    for (const QJsonValue unit : QJsonDocument::fromJson(bytes).array()) {
        for (const QJsonValue lesson : unit["lessons"].toArray())
            course.lessons.push_back(lessonIn(lesson, static_cast<int>(course.units.size())));
        course.units.push_back({Translated(unit["title"].toObject()), Translated(unit["summary"].toObject()),
                                gameIn(unit["game"])});
    }
    return course;
}

} // namespace

QString Translated::text() const
{
    return in(Language::bestFor({QLocale().bcp47Name()}));
}

int CourseLesson::solvedCount(const Diary& diary) const
{
    return static_cast<int>(
        std::ranges::count_if(keys, [&](const QString& key) { return diary.solvedExercises.contains(key); }));
}

int CourseLesson::stars(const Diary& diary) const
{
    if (!isDone(diary))
        return 0;
    const auto stumbled = std::ranges::count_if(
        keys, [&](const QString& key) { return diary.stumbledExercises.contains(key); });
    if (stumbled == 0)
        return 3;
    return 2 * stumbled <= keys.size() ? 2 : 1;
}

const Course& Course::get()
{
    static const Course course = readCourse();
    return course;
}

std::optional<int> Course::lessonOn(Motif motif) const
{
    // A plain four is taught with its block.
    if (motif == Motif::Four)
        motif = Motif::BlockFour;
    const auto found =
        std::ranges::find(lessons, motif, [](const CourseLesson& lesson) { return lesson.motifs.front(); });
    return found == lessons.end() ? std::nullopt : std::optional(static_cast<int>(found - lessons.begin()));
}

std::optional<int> Course::lessonAtFormerPlace(int place) const
{
    const auto last = std::ranges::max_element(lessons, {}, &CourseLesson::formerPlace)->formerPlace;
    const auto found =
        std::ranges::find(lessons, std::min(std::optional(place), last), &CourseLesson::formerPlace);
    return found == lessons.end() ? std::nullopt : std::optional(static_cast<int>(found - lessons.begin()));
}

std::span<const CourseLesson> Course::lessonsOf(int unit) const
{
    return std::ranges::equal_range(lessons, unit, {}, &CourseLesson::unit);
}

bool Course::isUnitDone(int unit, const Diary& diary) const
{
    return std::ranges::all_of(lessonsOf(unit), [&](const CourseLesson& each) { return each.isDone(diary); });
}

int Course::doneCount(const Diary& diary) const
{
    return static_cast<int>(
        std::ranges::count_if(lessons, [&](const CourseLesson& lesson) { return lesson.isDone(diary); }));
}

std::optional<int> Course::nextUnfinished(const Diary& diary, int first) const
{
    const auto count = static_cast<int>(lessons.size());
    for (int index = first; index < first + count; ++index) {
        if (!lessons[index % count].isDone(diary))
            return index % count;
    }
    return std::nullopt;
}

} // namespace wuzi

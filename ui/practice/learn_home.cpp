#include "ui/practice/learn_home.h"

#include "core/practice/practice.h"
#include "core/repertoire/repertoire_wording.h"
#include "ui/board/thumbnail.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/pictures.h"
#include "ui/kit/widget_style.h"
#include "ui/practice/picture_grid.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {
namespace {

PicturePainter pictureOf(const Demonstration& demonstration)
{
    Position position = demonstration.start;
    for (const Move move : demonstration.moves)
        position.play(move);
    return [board = position.board()](QPainter& painter, const QRect& square) {
        paintThumbnail(painter, square, board, BoardStyle().theme);
    };
}

} // namespace

LearnHome::LearnHome(const Learner& learner, const People& people, std::optional<int> nextLesson,
                     std::optional<DueCount> repertoire, QWidget* parent)
    : QScrollArea(parent), m_column(scrollingColumn(*this))
{
    addHeading(learner.diary());
    addWays(learner.diary(), nextLesson, repertoire);
    for (int unit = 0; unit < std::ssize(Course::get().units); ++unit)
        addUnit(unit, learner.diary(), people, nextLesson);
    m_column->addStretch(1);
}

void LearnHome::addHeading(const Diary& diary)
{
    int stars = 0;
    for (const CourseLesson& lesson : Course::get().lessons)
        stars += lesson.stars(diary);
    QStringList facts;
    if (stars > 0)
        facts << tr("Stars from lessons: %1").arg(stars);
    if (const int days = diary.daysInARow(m_today); days > 1)
        facts << tr("%1 days in a row").arg(days);
    QLabel* standing = plainLabel(this, TextSize::Body, facts.join(" · "));
    standing->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(this, TextSize::Display, tr("Learn")), 1);
    row->addWidget(standing);
    m_column->addLayout(row);
}

void LearnHome::addWays(const Diary& diary, std::optional<int> nextLesson, std::optional<DueCount> repertoire)
{
    auto* row = new QHBoxLayout;
    m_column->addLayout(row);
    const auto addTile = [&](Icon icon, const QString& title, const QString& explanation,
                             ButtonKind kind = ButtonKind::Plain) {
        auto* tile = new Tile(icon, title, explanation, kind, widget());
        row->addWidget(tile, 1);
        return tile;
    };
    Tile* main = nullptr;
    if (nextLesson) {
        const CourseLesson& lesson = Course::get().lessons[*nextLesson];
        main = addTile(
            Icon::Cap,
            (diary.solvedExercises.isEmpty() ? tr("Start: %1") : tr("Continue: %1")).arg(lesson.title.text()),
            tr("%1 of %2 exercises solved").arg(lesson.solvedCount(diary)).arg(lesson.exercises.size()),
            ButtonKind::Main);
        connect(main, &Tile::clicked, this, [this, nextLesson] { emit lessonChosen(*nextLesson); });
    } else {
        main = addTile(Icon::Target, tr("Go on with puzzles"), tr("You’ve solved the whole course"),
                       ButtonKind::Main);
        connect(main, &Tile::clicked, this, &LearnHome::puzzlesChosen);
    }
    setFocusProxy(main);
    if (repertoire)
        connect(addTile(Icon::Stones, tr("My repertoire"), RepertoireWording::count(*repertoire)),
                &Tile::clicked, this, &LearnHome::repertoireChosen);
    if (const auto due = diary.dueOn(m_today).size(); due > 0)
        connect(addTile(Icon::Undo, tr("Practise my mistakes"), tr("Due today: %1").arg(due)), &Tile::clicked,
                this, &LearnHome::repeatsChosen);
    connect(addTile(Icon::Target, tr("Today’s puzzle"),
                    diary.dailyPuzzle == m_today ? tr("✓ Solved") : tr("The same for everyone today")),
            &Tile::clicked, this, &LearnHome::dailyPuzzleChosen);
}

void LearnHome::addUnit(int unit, const Diary& diary, const People& people, std::optional<int> nextLesson)
{
    constexpr int mostInARow = 7;
    const Course& course = Course::get();
    const CourseUnit& about = course.units[unit];
    const bool isCurrent = nextLesson && course.lessons[*nextLesson].unit == unit;
    auto* card = new Card(widget(), isCurrent ? Card::Tone::Attention : Card::Tone::Plain);
    QLabel* title =
        plainLabel(card, TextSize::Heading, QString("%1 · %2").arg(unit + 1).arg(about.title.text()));
    title->setWordWrap(false);
    auto* top = new QHBoxLayout;
    top->addWidget(title);
    top->addWidget(quietLabel(card, course.isUnitDone(unit, diary) ? tr("✓ Done") : about.summary.text()), 1);
    auto* path = new PictureGrid(mostInARow, 7, card);
    for (const CourseLesson& lesson : course.lessonsOf(unit)) {
        const auto index = static_cast<int>(&lesson - course.lessons.data());
        auto* button = new PictureButton({.picture = pictureOf(lesson.demonstration),
                                          .title = lesson.title.text(),
                                          .stars = lesson.stars(diary),
                                          .titleLines = 2,
                                          .pictureLines = 4},
                                         path);
        // The next lesson has the look of what is chosen.
        button->setCheckable(index == nextLesson);
        button->setChecked(index == nextLesson);
        connect(button, &QPushButton::clicked, this, [this, index] { emit lessonChosen(index); });
        path->add(button);
    }
    const PlayerChoice& opponent = about.game.setup.white;
    const bool isPlain = about.game.setup.variant == Variant();
    auto* game = new PictureButton(
        {.picture = drawingCalled(opponent.face()),
         .title = titleOfUnitGame(about.game),
         .stars = isPlain ? std::optional(people.starsAgainst(opponent.level).count()) : std::nullopt,
         .titleLines = 2,
         .pictureLines = 4},
        path);
    connect(game, &QPushButton::clicked, this, [this, plan = about.game] { emit gameChosen(plan); });
    path->add(game);
    card->column().addLayout(top);
    card->column().addWidget(path);
    m_column->addWidget(card);
}

} // namespace wuzi

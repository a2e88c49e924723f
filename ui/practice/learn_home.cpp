#include "ui/practice/learn_home.h"

#include "core/course/course.h"
#include "ui/board/board_painter.h"
#include "ui/board/thumbnail.h"
#include "ui/kit/buttons.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>

namespace wuzi {
namespace {

class UnitPicture : public QWidget {
public:
    UnitPicture(const Demonstration& demonstration, QWidget* parent) : QWidget(parent)
    {
        Position position = demonstration.start;
        for (const Move move : demonstration.moves)
            position.play(move);
        m_board = position.board();
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(5, 5) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintThumbnail(painter, rect(), m_board, BoardStyle().theme);
    }

private:
    Board m_board;
};

class UnitCard : public QPushButton {
public:
    UnitCard(const CourseUnit& unit, const Demonstration& picture, int done, int lessons, QWidget* parent)
        : QPushButton(parent)
    {
        const QString count = done == lessons ? LearnHome::tr("✓ Done")
                                              : LearnHome::tr("%1 of %2 lessons").arg(done).arg(lessons);
        setFocusPolicy(Qt::TabFocus);
        setAutoDefault(true);
        setAccessibleName(unit.title.text());
        setAccessibleDescription(unit.summary.text() + u'\n' + count);
        auto* bar = new QProgressBar(this);
        bar->setRange(0, lessons);
        bar->setValue(done);
        bar->setTextVisible(false);
        bar->setAccessibleName(count);
        bar->setFixedHeight(spacingStep);

        auto* words = new QVBoxLayout;
        words->setSpacing(spacingStep / 2);
        words->addStretch();
        for (QWidget* part : QWidgetList{plainLabel(this, TextSize::Heading, unit.title.text()),
                                         quietLabel(this, unit.summary.text()), bar, quietLabel(this, count)})
            words->addWidget(part);
        words->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(QMargins(3, 2, 3, 2) * spacingStep / 2);
        row->setSpacing(spacingStep * 3 / 2);
        row->addWidget(new UnitPicture(picture, this));
        row->addLayout(words, 1);
        for (QWidget* part : findChildren<QWidget*>())
            part->setAttribute(Qt::WA_TransparentForMouseEvents);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

LearnHome::LearnHome(const Learner& learner, std::optional<int> nextLesson, QDate today, QWidget* parent)
    : QScrollArea(parent), m_column(scrollingColumn(*this)), m_grid(new QGridLayout)
{
    addHeading(learner, today);
    m_column->addLayout(m_grid);
    m_column->addStretch(1);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    addWays(learner.diary(), nextLesson, today);
    addUnits(learner.diary());
}

void LearnHome::addHeading(const Learner& learner, QDate today)
{
    QStringList facts;
    if (!learner.puzzles().attempts.isEmpty())
        facts << tr("Puzzle rating %1").arg(learner.puzzles().rating);
    if (const int days = learner.diary().daysInARow(today); days > 1)
        facts << tr("%1 days in a row").arg(days);
    QLabel* standing = plainLabel(this, TextSize::Body, facts.join(" · "));
    standing->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(this, TextSize::Display, tr("Learn")), 1);
    row->addWidget(standing);
    m_column->addLayout(row);
}

void LearnHome::addToGrid(QWidget* card)
{
    m_grid->addWidget(card, m_grid->count() / 2, m_grid->count() % 2);
}

void LearnHome::addWays(const Diary& diary, std::optional<int> nextLesson, QDate today)
{
    const auto addTile = [this](Icon icon, const QString& title, const QString& explanation,
                                ButtonKind kind = ButtonKind::Plain) {
        auto* tile = new Tile(icon, title, explanation, kind, widget());
        addToGrid(tile);
        return tile;
    };
    Tile* main = nullptr;
    if (nextLesson) {
        const CourseLesson& lesson = Course::get().lessons[*nextLesson];
        const int solved = lesson.solvedCount(diary);
        main = addTile(
            Icon::Cap,
            (diary.solvedExercises.isEmpty() ? tr("Start: %1") : tr("Continue: %1")).arg(lesson.title.text()),
            tr("%1 of %2 exercises solved").arg(solved).arg(lesson.exercises.size()), ButtonKind::Main);
        connect(main, &Tile::clicked, this, [this, nextLesson] { emit lessonChosen(*nextLesson); });
    } else {
        main = addTile(Icon::Target, tr("Go on with puzzles"), tr("You’ve solved the whole course"),
                       ButtonKind::Main);
        connect(main, &Tile::clicked, this, &LearnHome::puzzlesChosen);
    }
    setFocusProxy(main);

    const auto due = diary.dueOn(today).size();
    const QString nothingDue = diary.repeats.isEmpty()
                                   ? tr("Mistakes from reviewed games and puzzles come back here")
                                   : tr("Nothing is due today");
    Tile* repeats =
        addTile(Icon::Undo, tr("Practise my mistakes"), due > 0 ? tr("Due today: %1").arg(due) : nothingDue);
    repeats->setEnabled(due > 0);
    connect(repeats, &Tile::clicked, this, &LearnHome::repeatsChosen);
    connect(addTile(Icon::Target, tr("Today’s puzzle"),
                    diary.dailyPuzzle == today ? tr("✓ Solved") : tr("The same for everyone today")),
            &Tile::clicked, this, &LearnHome::dailyPuzzleChosen);
    connect(addTile(Icon::Person, tr("My progress"), tr("Rating, accuracy, and what to practise")),
            &Tile::clicked, this, &LearnHome::progressChosen);
}

void LearnHome::addUnits(const Diary& diary)
{
    const Course& course = Course::get();
    for (int unit = 0; unit < std::ssize(course.units); ++unit) {
        const auto lessons = std::ranges::equal_range(course.lessons, unit, {}, &CourseLesson::unit);
        const auto isDone = [&](const CourseLesson& lesson) { return lesson.isDone(diary); };
        const auto open = std::ranges::find_if_not(lessons, isDone);
        const auto first =
            static_cast<int>((open == lessons.end() ? lessons.begin() : open) - course.lessons.begin());
        auto* card = new UnitCard(course.units[unit], lessons.front().demonstration,
                                  static_cast<int>(std::ranges::count_if(lessons, isDone)),
                                  static_cast<int>(lessons.size()), widget());
        connect(card, &QPushButton::clicked, this, [this, first] { emit lessonChosen(first); });
        addToGrid(card);
    }
}

} // namespace wuzi

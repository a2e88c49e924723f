#include "ui/practice/progress_page.h"

#include "core/coach/moment_wording.h"
#include "core/course/course.h"
#include "core/study/shape_wording.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/line_label.h"
#include "ui/kit/pictures.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"
#include "ui/practice/picture_grid.h"
#include "ui/practice/trend_chart.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>

namespace wuzi {
namespace {

constexpr qsizetype mostGamesListed = 4;
/// With fewer, a bar would only show chance.
constexpr int fewestTries = 3;

Card* cardCalled(const QString& title, QWidget* parent, Card::Tone tone = Card::Tone::Plain)
{
    auto* card = new Card(parent, tone);
    card->column().addWidget(quietLabel(card, title));
    return card;
}

void addBar(Card& card, const QString& name, const QString& figure, int value, int most)
{
    auto* words = new QHBoxLayout;
    QLabel* count = quietLabel(&card, figure);
    count->setWordWrap(false);
    words->addWidget(plainLabel(&card, TextSize::Body, name), 1);
    words->addWidget(count);
    auto* bar = new QProgressBar(&card);
    bar->setRange(0, std::max(1, most));
    bar->setValue(value);
    bar->setTextVisible(false);
    bar->setAccessibleName(name);
    bar->setFixedHeight(spacingStep);
    card.column().addLayout(words);
    card.column().addWidget(bar);
}

QString nameOf(Skill skill)
{
    switch (skill) {
    case Skill::SeeingThreats: return ProgressPage::tr("Seeing threes and fours");
    case Skill::TwoAtOnce: return ProgressPage::tr("Two threats at once");
    case Skill::ForcingWins: return ProgressPage::tr("Forcing wins");
    case Skill::Defence: break;
    }
    return ProgressPage::tr("Defence");
}

} // namespace

ProgressPage::ProgressPage(const Content& content, QWidget* parent) : QScrollArea(parent)
{
    QBoxLayout* column = scrollingColumn(*this);
    const auto addPair = [column](Card* left, Card* right) {
        auto* row = new QHBoxLayout;
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        column->addLayout(row);
    };
    // One after the other, since Tab follows the order in which they are made.
    Card* advice = adviceCard(content);
    addPair(advice, ratingCard(content.learner));
    column->addWidget(opponentsCard(content));
    Card* skills = skillsCard(content);
    addPair(skills, recordCard(content));
    column->addStretch(1);
}

QPushButton* ProgressPage::addButton(Card* card, QBoxLayout& row, const QString& text,
                                     const std::function<void()>& act)
{
    QPushButton* button = sideButton(card);
    button->setText(text);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

Card* ProgressPage::adviceCard(const Content& content)
{
    const std::optional<Standing::Advice>& advice = content.standing.advice;
    const Diary& diary = content.learner.diary();
    QString title = tr("Nothing yet");
    QString why = tr("Play a game or solve some puzzles, and this shows what will help you most.");
    if (!advice && content.games.isEmpty() && diary.solvedExercises.isEmpty())
        title = tr("Let’s begin!");
    if (!advice && !content.games.isEmpty()) {
        title = tr("Keep going");
        why =
            tr("No single mistake has decided your last games. A lesson or a stronger opponent will take you "
               "further.");
    }
    if (advice) {
        const Diary::Tally tally = diary.motifs[advice->idea];
        title = ShapeWording::title(advice->idea);
        why = tr("You solved %1 of %2 such puzzles at the first try.").arg(tally.solved).arg(tally.tried);
        if (!advice->games.isEmpty())
            why = content.standing.losses == 1 ? tr("It was your main mistake in a recent loss.")
                                               : tr("It was your main mistake in %1 of %2 recent losses.")
                                                     .arg(advice->games.size())
                                                     .arg(content.standing.losses);
    }
    Card* card = cardCalled(tr("What to work on"), widget(), Card::Tone::Good);
    QLabel* heading = plainLabel(card, TextSize::Heading, title);
    heading->setObjectName("advice");
    card->column().addWidget(heading);
    card->column().addWidget(plainLabel(card, TextSize::Body, why));
    card->column().addStretch();
    auto* row = new QHBoxLayout;
    card->column().addLayout(row);
    QPushButton* main = advice ? addButton(card, *row, tr("Practise it"),
                                           [this, idea = advice->idea] { emit practiceWanted(idea); })
                               : addButton(card, *row, tr("Take a lesson"), [this] { emit courseWanted(); });
    main->setAccessibleDescription(title + u'\n' + why);
    setButtonKind(main, ButtonKind::Main);
    setFocusProxy(main);
    if (advice && !advice->games.isEmpty()) {
        QList<PlayedGames::Game> those = content.games;
        those.removeIf([&](const PlayedGames::Game& game) { return !advice->games.contains(game.id); });
        addButton(card, *row, advice->games.size() == 1 ? tr("See that game") : tr("See those games"),
                  [this, title, those, &people = content.people] {
                      if (those.size() == 1)
                          return emit reviewWanted(those.first().id);
                      listGames(tr("Games with this mistake: %1").arg(title), those, people);
                      m_games->findChild<QPushButton*>()->setFocus();
                      ensureWidgetVisible(m_games->parentWidget());
                  });
    }
    return card;
}

Card* ProgressPage::ratingCard(const Learner& learner)
{
    const PuzzleProgress& puzzles = learner.puzzles();
    Card* card = cardCalled(tr("Puzzle rating"), widget());
    if (!puzzles.hasRating()) {
        const auto tried = static_cast<int>(puzzles.attempts.size());
        addBar(*card, tr("Try %1 puzzles to get your rating.").arg(PuzzleProgress::placingPuzzles),
               tr("%1 of %2", "puzzles tried").arg(tried).arg(PuzzleProgress::placingPuzzles), tried,
               PuzzleProgress::placingPuzzles);
        card->column().addStretch();
        addButton(card, card->column(), tr("Solve puzzles"), [this] { emit puzzlesWanted(); });
        return card;
    }
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(card, TextSize::Display, QString::number(puzzles.rating)));
    row->addWidget(quietLabel(card, tr("Solved without help: %1 of %2")
                                        .arg(puzzles.count(Attempt::Solved))
                                        .arg(puzzles.attempts.size())),
                   1);
    card->column().addLayout(row);
    const TrendChart::Readings readings(learner.diary().ratings.keyValueBegin(),
                                        learner.diary().ratings.keyValueEnd());
    if (readings.size() > 1)
        card->column().addWidget(new TrendChart(readings, card));
    card->column().addStretch();
    return card;
}

Card* ProgressPage::opponentsCard(const Content& content)
{
    Card* card = cardCalled(tr("Opponents, with your wins and losses"), widget());
    auto* faces = new PictureGrid(PlayerChoice::maxLevel + 1, 5, card);
    card->column().addWidget(faces);
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level) {
        const PlayerChoice computer = PlayerChoice::computer(level);
        std::map<SideResult, int> results;
        for (const PlayedGames::Game& game : content.games) {
            if (game.info.plan.computerOpponent() == computer)
                ++results[resultFor(game.info.loneHuman(), game.summary.result)];
        }
        const int stars = content.people.starsAgainst(level).count();
        const bool isMet = !results.empty() || stars > 0;
        const QString score =
            isMet ? QString("%1 – %2").arg(results[SideResult::Win]).arg(results[SideResult::Loss])
                  : tr("No result yet");
        auto* button = new PictureButton({.picture = drawingCalled(computer.face()),
                                          .title = computer.characterName(),
                                          .stars = stars,
                                          .note = score,
                                          .pictureLines = 4},
                                         faces);
        connect(button, &QPushButton::clicked, this,
                [this, computer] { emit gameWanted({{.white = computer}}); });
        faces->add(button);
    }
    return card;
}

Card* ProgressPage::skillsCard(const Content& content)
{
    Card* card = cardCalled(tr("Skills, from your last games and your puzzles"), widget());
    for (const Skill skill : allSkills) {
        const Diary::Tally tally = content.standing.skills[skill];
        const bool isKnown = tally.tried >= fewestTries;
        addBar(*card, nameOf(skill),
               isKnown ? tr("%1 of %2", "chances seen").arg(tally.solved).arg(tally.tried)
                       : tr("Too early to say"),
               isKnown ? tally.solved : 0, tally.tried);
    }
    card->column().addStretch();
    People& people = content.people;
    auto* reach = new QComboBox(card);
    reach->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    reach->addItem(tr("As I play: %1").arg(MomentWording::reach(people.shownReach())));
    for (const Reach each : {Reach::Beginner, Reach::Improver, Reach::Club})
        reach->addItem(MomentWording::reach(each));
    reach->setCurrentIndex(people.chosenReach() ? 1 + static_cast<int>(*people.chosenReach()) : 0);
    connect(reach, &QComboBox::currentIndexChanged, this, [&people](int index) {
        people.chooseReach(index > 0 ? std::optional(static_cast<Reach>(index - 1)) : std::nullopt);
    });
    QLabel* label = plainLabel(card, TextSize::Body, tr("The coach explains for"));
    label->setBuddy(reach);
    auto* row = new QHBoxLayout;
    row->addWidget(label, 1);
    row->addWidget(reach, 1);
    card->column().addLayout(row);
    return card;
}

Card* ProgressPage::recordCard(const Content& content)
{
    auto* card = new Card(widget());
    m_gamesTitle = quietLabel(card);
    m_games = new QWidget(card);
    card->column().addWidget(m_gamesTitle);
    card->column().addWidget(m_games);
    listGames(tr("Recent games"), content.games.mid(0, mostGamesListed), content.people);
    card->column().addStretch();
    const Diary& diary = content.learner.diary();
    int sum = 0;
    int count = 0;
    for (const auto& [key, game] : diary.games.asKeyValueRange()) {
        if (!content.removedGames.contains(key)) {
            sum += game.accuracy;
            ++count;
        }
    }
    if (count > 0) {
        addBar(*card, tr("Accuracy"),
               count == 1 ? tr("%1% in your one reviewed game").arg(sum)
                          : tr("%1% over %2 reviewed games").arg(sum / count).arg(count),
               sum / count, 100);
    }
    const Course& course = Course::get();
    const auto lessons = static_cast<int>(course.lessons.size());
    addBar(*card, tr("The course"), tr("%1 of %2 lessons").arg(course.doneCount(diary)).arg(lessons),
           course.doneCount(diary), lessons);
    return card;
}

void ProgressPage::listGames(const QString& title, const QList<PlayedGames::Game>& games,
                             const People& people)
{
    m_gamesTitle->setText(title);
    qDeleteAll(m_games->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete m_games->layout();
    auto* grid = new QGridLayout(m_games);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    if (games.isEmpty())
        grid->addWidget(plainLabel(m_games, TextSize::Body,
                                   tr("Choose an opponent above, and your first game will be here.")));
    for (int row = 0; const PlayedGames::Game& game : games) {
        const Stone own = people.ownColourIn(game.info);
        const std::array results{QString(), tr("Won against %1"), tr("Lost to %1"), tr("Drew with %1")};
        auto* result = new LineLabel(TextSize::Body, m_games);
        result->setText(results[static_cast<std::size_t>(resultFor(own, game.summary.result))].arg(
            game.info.nameOf(opponent(own))));
        QLabel* date = quietLabel(m_games, QLocale().toString(game.info.start.date(), QLocale::ShortFormat));
        date->setWordWrap(false);
        QPushButton* review = sideButton(m_games);
        review->setText(tr("Review"));
        review->setAccessibleDescription(result->text() + u'\n' + date->text());
        setButtonKind(review, ButtonKind::Quiet);
        connect(review, &QPushButton::clicked, this, [this, id = game.id] { emit reviewWanted(id); });
        for (int column = 0; QWidget * part : QWidgetList{result, date, review}) {
            grid->addWidget(part, row, column++);
            part->show();
        }
        ++row;
    }
}

} // namespace wuzi

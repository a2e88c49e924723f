#include "ui/practice/progress_page.h"

#include "core/game/game_setup.h"
#include "core/study/shape_wording.h"
#include "core/text/wording.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"

#include <QGridLayout>
#include <QLabel>

#include <numeric>

namespace wuzi {

ProgressPage::ProgressPage(const Learner& learner, const QString& name, const QSet<int>& beatenLevels,
                           QWidget* parent)
    : QScrollArea(parent), m_grid(new QGridLayout)
{
    QBoxLayout* column = scrollingColumn(*this);
    QPushButton* back = sideButton(this);
    back->setText(tr("Back"));
    setButtonIcon(back, Icon::Previous);
    connect(back, &QPushButton::clicked, this, &ProgressPage::backWanted);
    setFocusProxy(back);
    QLabel* heading = plainLabel(this, TextSize::Display,
                                 name.isEmpty() ? tr("My progress") : tr("%1’s progress").arg(name));
    heading->setMinimumWidth(1);
    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(back);
    column->addLayout(top);
    column->addLayout(m_grid);
    column->addStretch(1);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);

    addRating(learner);
    addAccuracy(learner.diary());
    addLevels(beatenLevels);
    addWeakest(learner.diary());
}

QBoxLayout& ProgressPage::addCard(const QString& title, const QString& figure, const QString& explanation)
{
    auto* card = new Card(widget());
    card->column().addWidget(quietLabel(card, title));
    card->column().addWidget(plainLabel(card, TextSize::Display, figure));
    card->column().addWidget(plainLabel(card, TextSize::Body, explanation));
    card->column().addStretch();
    m_grid->addWidget(card, m_grid->count() / 2, m_grid->count() % 2);
    return card->column();
}

void ProgressPage::addRating(const Learner& learner)
{
    const PuzzleProgress& puzzles = learner.puzzles();
    if (puzzles.attempts.isEmpty()) {
        addCard(tr("Puzzle rating"), "–", tr("Solve a puzzle to get a rating."));
        return;
    }
    QBoxLayout& card = addCard(
        tr("Puzzle rating"), QString::number(puzzles.rating),
        tr("Solved without help: %1 of %2").arg(puzzles.count(Attempt::Solved)).arg(puzzles.attempts.size()));
    const TrendChart::Readings readings(learner.diary().ratings.keyValueBegin(),
                                        learner.diary().ratings.keyValueEnd());
    if (readings.size() > 1)
        card.addWidget(new TrendChart(readings, {}, card.parentWidget()));
}

void ProgressPage::addAccuracy(const Diary& diary)
{
    if (diary.games.isEmpty()) {
        addCard(tr("Accuracy"), "–", tr("Review one of your games to see how accurately you play."));
        return;
    }
    QMap<QDate, QList<int>> byDate;
    for (const Diary::ReviewedGame& game : diary.games)
        byDate[game.date] << game.accuracy;
    TrendChart::Readings readings;
    for (const auto& [date, accuracies] : byDate.asKeyValueRange())
        readings.emplaceBack(date, std::reduce(accuracies.begin(), accuracies.end()) / accuracies.size());
    QBoxLayout& card =
        addCard(tr("Accuracy"), QString("%1%").arg(readings.last().second),
                tr("On your last day of reviews. Games reviewed in all: %1").arg(diary.games.size()));
    if (readings.size() > 1)
        card.addWidget(new TrendChart(readings, "%", card.parentWidget()));
}

void ProgressPage::addLevels(const QSet<int>& beaten)
{
    QStringList names;
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level) {
        if (beaten.contains(level))
            names << "✓ " + Wording::numberedLevel(level);
    }
    addCard(tr("Levels beaten"), QString("%1 / %2").arg(names.size()).arg(PlayerChoice::maxLevel),
            names.isEmpty() ? tr("Beat the computer, and its level gets a tick.") : names.join(u'\n'));
}

void ProgressPage::addWeakest(const Diary& diary)
{
    const std::optional<Motif> weakest = diary.weakestMotif();
    if (!weakest) {
        addCard(tr("Weakest theme"), "–", tr("After some more puzzles, this shows what to practise."));
        return;
    }
    const Diary::Tally tally = diary.motifs[*weakest];
    QBoxLayout& card = addCard(tr("Weakest theme"), ShapeWording::title(*weakest),
                               tr("Solved without help: %1 of %2").arg(tally.solved).arg(tally.tried));
    QPushButton* practise = sideButton(card.parentWidget());
    practise->setText(tr("Practise it"));
    setButtonKind(practise, ButtonKind::Main);
    card.addWidget(practise);
    connect(practise, &QPushButton::clicked, this, [this, weakest] { emit practiceWanted(*weakest); });
    setFocusProxy(practise);
}

} // namespace wuzi

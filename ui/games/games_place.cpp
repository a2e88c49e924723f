#include "ui/games/games_place.h"

#include "ui/kit/widget_style.h"
#include "ui/place/widgets/game_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace wuzi {

GamesPlace::GamesPlace(Shell& shell, Autosave& autosave, RecentWork& recentWork)
    : Place(shell), m_autosave(autosave), m_recentWork(recentWork)
{
    shell.bind(Command::MyGames, {[this, &shell] { shell.show(*this); }}, this, nullptr);
    connect(this, &Place::entered, this, [this] {
        if (!m_records)
            makePage();
        showTexts();
        m_recentWork.refresh();
        m_autosave.afterFiling(this, [this](const QString& /*path*/) { readGames(); });
    });
    connect(&recentWork, &RecentWork::changed, this, &GamesPlace::showRecords);
    connect(&shell, &Shell::retranslated, this, [this] {
        if (!isInFront())
            return;
        showTexts();
        readGames();
    });
}

void GamesPlace::takeFocus()
{
    if (m_games)
        m_games->setFocus();
    else
        setFocus();
}

void GamesPlace::makePage()
{
    m_gamesHeading = plainLabel(this);
    m_noGames = plainLabel(this);
    m_noGames->setAlignment(Qt::AlignCenter);
    m_recordsHeading = plainLabel(this);
    for (QLabel* heading : {m_gamesHeading, m_recordsHeading})
        heading->setFont(scaledFont(font(), 1.3, QFont::Bold));
    m_records = new QListWidget(this);
    m_records->setObjectName("recentWork");
    m_records->setFixedHeight(fontMetrics().height() * 7);
    const auto open = [this] {
        if (m_records->currentRow() >= 0)
            emit recordWanted(m_entries[m_records->currentRow()]);
    };
    connect(m_records, &QListWidget::activated, this, open);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_gamesHeading);
    column->addWidget(m_noGames, 1);
    column->addWidget(m_recordsHeading);
    column->addWidget(m_records);
}

void GamesPlace::showTexts()
{
    m_gamesHeading->setText(tr("My games"));
    m_recordsHeading->setText(tr("Recent files and unsaved work"));
    m_records->setAccessibleName(m_recordsHeading->text());
    showRecords();
}

void GamesPlace::showRecords()
{
    if (!m_records)
        return;
    m_entries = m_recentWork.entries();
    const int row = std::max(0, m_records->currentRow());
    m_records->clear();
    for (const RecentWork::Entry& entry : std::as_const(m_entries))
        m_records->addItem(entry.text);
    m_records->setCurrentRow(std::min(row, m_records->count() - 1));
    m_recordsHeading->setVisible(!m_entries.isEmpty());
    m_records->setVisible(!m_entries.isEmpty());
}

void GamesPlace::readGames()
{
    m_job.start(tr("Reading your games…"), [this] {
        m_reading.cancel();
        m_job.end();
    });
    m_reading.start([folder = m_autosave.gamesFolder()](
                        const Progress& progress) { return PlayedGames::read(folder, progress); },
                    [this](const PlayedGames& played) { showGames(played); },
                    [this](int percent) { m_job.setProgress(percent); });
}

void GamesPlace::showGames(const PlayedGames& played)
{
    m_job.end();
    if (!played.unreadable.isEmpty())
        shell().messages().showNotice(tr("These games cannot be read: %1").arg(played.unreadable.join(u' ')));
    // The list keeps its filter and its place unless there is news.
    if (m_games && played == m_played)
        return;
    const bool hadFocus = hasFocus() || (m_games && m_games->isAncestorOf(window()->focusWidget()));
    m_played = played;
    delete std::exchange(m_games, nullptr);
    m_noGames->setText(tr("No games yet. Every game that you finish or leave will be listed here."));
    m_noGames->setVisible(played.paths.isEmpty());
    if (!played.paths.isEmpty())
        makeList();
    if (hadFocus && isInFront())
        takeFocus();
    say(m_games ? tr("Enter continues an unfinished game, and opens a finished one.") : m_noGames->text());
}

void GamesPlace::makeList()
{
    m_games = new GameList(m_played.summaries, false, this);
    m_games->showScores(m_played.scores);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, m_games, 1);
    connect(m_games, &GameList::gameChosen, this, [this](int game) {
        if (m_played.continuable.contains(game))
            emit continueWanted(m_played.paths[game]);
        else
            emit gameWanted(m_played.paths[game], false);
    });

    QPushButton* resume = sideButton(m_games);
    QPushButton* review = sideButton(m_games);
    resume->setText(tr("Continue"));
    review->setText(tr("Review"));
    for (QPushButton* button : {resume, review})
        m_games->addButtons(button);
    const auto enable = [this, resume, review] {
        resume->setEnabled(m_played.continuable.contains(m_games->selected().value_or(-1)));
        review->setEnabled(m_games->selected().has_value());
    };
    enable();
    connect(m_games, &GameList::selectionChanged, m_games, enable);
    connect(resume, &QPushButton::clicked, m_games, &GameList::chooseSelected);
    connect(review, &QPushButton::clicked, this,
            [this] { emit gameWanted(m_played.paths[m_games->selected().value()], true); });
    setTabOrder(review, m_records);
}

} // namespace wuzi

#include "ui/practice/me_place.h"

#include "core/record/record_file.h"
#include "ui/kit/buttons.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"
#include "ui/practice/practice_sets.h"
#include "ui/practice/progress_page.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {
namespace {

QSet<QString> diaryKeysOf(const PlayedGames& played)
{
    QSet<QString> keys;
    for (const PlayedGames::Game& game : played.games)
        keys << Diary::keyOfGame(game.info.start);
    return keys;
}

} // namespace

MePlace::MePlace(Shell& shell, PracticeSets& sets) : Place(shell), m_sets(sets)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacingStep);
    const auto refreshIfShown = [this] {
        if (isInFront())
            refresh();
    };
    const auto ownName = [&people = shell.workspace().people()] {
        const QString name = people.nameOf(people.currentId());
        return name.isEmpty() ? tr("Me") : name;
    };
    shell.bind(Command::GoToMe,
               {.run = [this] { this->shell().show(*this); },
                .isChecked = [this] { return isInFront(); },
                .buttonText = ownName},
               this, nullptr);
    connect(this, &Place::entered, this, &MePlace::refresh);
    connect(&shell.workspace().people(), &People::changed, this, refreshIfShown);
    connect(&shell, &Shell::retranslated, this, refreshIfShown);
    connect(this, &Place::left, this, &MePlace::dropPage);
}

void MePlace::setVisible(bool isVisible)
{
    if (isVisible && !m_heading) {
        m_heading = plainLabel(this, TextSize::Display);
        m_heading->setMinimumWidth(1);
        m_switch = actionButton(shell().action(Command::People), this);
        setButtonIcon(m_switch, Icon::People);
        auto* top = new QHBoxLayout;
        top->addWidget(m_heading, 1);
        top->addWidget(m_switch);
        noticeColumn().addLayout(top);
        noticeColumn().addStretch(0);
    }
    Place::setVisible(isVisible);
}

void MePlace::takeFocus()
{
    (m_page ? static_cast<QWidget*>(m_page) : m_switch)->setFocus();
}

void MePlace::escape()
{
    shell().goBack();
}

void MePlace::refresh()
{
    Workspace& workspace = shell().workspace();
    const QString name = workspace.people().nameOf(workspace.people().currentId());
    m_heading->setText(name.isEmpty() ? tr("My progress") : tr("%1’s progress").arg(name));
    setButtonText(m_switch, tr("Switch person"));
    dropPage();
    workspace.library().afterWrites(this, [this, &library = workspace.library()] {
        m_reading.start(
            [played = m_played, removed = m_removed, folder = library.folder(),
             removedFolder = library.removedFolder()](const Progress& progress) {
                return std::pair(played.refreshed(folder, progress),
                                 removed.refreshed(removedFolder, progress));
            },
            [this](const std::pair<PlayedGames, PlayedGames>& found) {
                std::tie(m_played, m_removed) = found;
                study();
            });
    });
}

void MePlace::study()
{
    struct Wanted {
        QString key;
        GameId id;
        QString path;
        Stone colour;
    };
    Workspace& workspace = shell().workspace();
    const People& people = workspace.people();
    const Reach reach = people.reach();
    QList<PlayedGames::Game> games = m_played.games;
    games.removeIf([&](const PlayedGames::Game& game) {
        return game.summary.result == GameResult::None || game.isFalseStart ||
               people.ownColourIn(game.info) == Stone::None;
    });
    QList<Wanted> wanted;
    for (const PlayedGames::Game& game : std::as_const(games)) {
        // A game from a position has another's moves in it, and would count them twice.
        if (game.info.isFromPosition || wanted.size() == Standing::gamesStudied)
            continue;
        const Stone colour = people.ownColourIn(game.info);
        const QString key = QString("%1 %2 %3 ")
                                .arg(game.modified.toMSecsSinceEpoch())
                                .arg(static_cast<int>(colour))
                                .arg(static_cast<int>(reach)) +
                            game.id.name;
        wanted << Wanted{key, game.id, workspace.library().pathOf(game.id), colour};
    }
    m_studying.start(
        [wanted, reach, known = m_studied](const TaskRun& run) {
            QHash<QString, StudiedGame> studied;
            for (const Wanted& each : wanted) {
                if (!run(static_cast<int>(100 * studied.size() / wanted.size())))
                    break;
                studied[each.key] = known.contains(each.key)
                                        ? known[each.key]
                                        : StudiedGame::of(each.id, readRecordFile(each.path).games.value(0),
                                                          each.colour, reach, run.stop());
            }
            return studied;
        },
        [this, games](const QHash<QString, StudiedGame>& studied) {
            m_studied = studied;
            showPage(games, studied.values());
        });
    if (!wanted.isEmpty() && isInFront())
        shell().messages().showProgress(m_studying, tr("Looking through your games…"));
}

void MePlace::showPage(const QList<PlayedGames::Game>& games, const QList<StudiedGame>& studied)
{
    m_sets.withProgress([this, games, studied](const Learner& learner) {
        if (!isInFront())
            return;
        dropPage();
        m_page = new ProgressPage({learner, shell().workspace().people(), games,
                                   Standing::of(learner.diary(), studied),
                                   diaryKeysOf(m_removed) - diaryKeysOf(m_played)},
                                  this);
        noticeColumn().addWidget(m_page, 1);
        m_page->show();
        connect(m_page, &ProgressPage::practiceWanted, &m_sets, &PracticeSets::practise);
        connect(m_page, &ProgressPage::courseWanted, this, [this] { shell().run(Command::ContinueCourse); });
        connect(m_page, &ProgressPage::puzzlesWanted, this, [this] { shell().run(Command::GoToPuzzles); });
        connect(m_page, &ProgressPage::gameWanted, this, &MePlace::gameWanted);
        connect(m_page, &ProgressPage::reviewWanted, this, &MePlace::reviewWanted);
        takeFocus();
    });
}

void MePlace::dropPage()
{
    m_reading.cancel();
    m_studying.cancel();
    if (!m_page)
        return;
    // This may run inside a click on one of the page's own buttons.
    m_page->hide();
    std::exchange(m_page, nullptr)->deleteLater();
}

} // namespace wuzi

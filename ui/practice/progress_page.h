#pragma once

#include "core/coach/standing.h"
#include "core/people/people.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace wuzi {

class Card;

/// How one person is getting on.
class ProgressPage : public QScrollArea {
    Q_OBJECT

public:
    struct Content {
        const Learner& learner;
        People& people;
        /// The finished games in which the person held a colour, the newest first.
        QList<PlayedGames::Game> games;
        Standing standing;
        /// The diary's keys of the games that have been removed. It keeps them, since they can come back.
        QSet<QString> removedGames;
    };

    ProgressPage(const Content& content, QWidget* parent);

signals:
    void practiceWanted(wuzi::Motif idea);
    void courseWanted();
    void puzzlesWanted();
    void gameWanted(const wuzi::GamePlan& plan);
    void reviewWanted(const wuzi::GameId& id);

private:
    QPushButton* addButton(Card* card, QBoxLayout& row, const QString& text,
                           const std::function<void()>& act);
    Card* adviceCard(const Content& content);
    Card* ratingCard(const Learner& learner);
    Card* opponentsCard(const Content& content);
    Card* skillsCard(const Content& content);
    Card* recordCard(const Content& content);
    void listGames(const QString& title, const QList<PlayedGames::Game>& games, const People& people);

    QLabel* m_gamesTitle = nullptr;
    QWidget* m_games = nullptr;
};

} // namespace wuzi

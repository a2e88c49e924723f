#pragma once

#include "ui/analyse/analyse_place.h"
#include "ui/games/games_place.h"
#include "ui/play/play_place.h"
#include "ui/practice/practice_place.h"

namespace wuzi {

/// The five places. They do not know each other.
struct Places {
    PlayPlace& play;
    AnalysePlace& analyse;
    PracticePlace& learn;
    PracticePlace& puzzles;
    GamesPlace& games;
};

/// The ways from one place to another. What passes along them is always a copy.
class Routes : public Feature {
    Q_OBJECT

public:
    Routes(Shell& shell, const Places& places);
    ~Routes() override { m_places.play.autosave().setStudyTaker({}); }
    Q_DISABLE_COPY_MOVE(Routes)

private:
    void leadFromPlayToAnalyse();
    void takeGameToAnalyse(const std::function<void()>& then);
    void catchUpWithGame();
    void leadToPlay();
    void rememberPlace();

    Places m_places;
};

} // namespace wuzi

#pragma once

#include "ui/analyse/analyse_place.h"
#include "ui/games/games_place.h"
#include "ui/play/play_place.h"
#include "ui/practice/me_place.h"
#include "ui/practice/practice_place.h"

namespace wuzi {

/// The places. They do not know each other.
struct Places {
    PlayPlace& play;
    AnalysePlace& analyse;
    PracticePlace& learn;
    PracticePlace& puzzles;
    GamesPlace& games;
    MePlace& me;
};

/// The ways from one place to another. One of my games passes along them by its id, and anything else as a
/// copy.
class Routes : public Feature {
    Q_OBJECT

public:
    Routes(Shell& shell, const Places& places, Table& table);

private:
    void leadFromPlayToAnalyse();
    void takeGameToAnalyse(const std::function<void()>& then);
    void leadToPlay();

    Places m_places;
    Table& m_table;
};

} // namespace wuzi

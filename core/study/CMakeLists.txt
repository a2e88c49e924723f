wuzi_add_library(analysis MOC
    SOURCES
        analyser.cpp
        forced_wins.cpp
        position_key.cpp
        review.cpp
        reviewer.cpp
        stored_review.cpp
        study_wording.cpp
        threats.cpp
        win_chance.cpp
    LINKS wuzi_play)

wuzi_add_library(analysis MOC
    SOURCES
        analyser.cpp
        analysis_settings.cpp
        analyst.cpp
        balance_search.cpp
        branch_analysis.cpp
        fifth_moves.cpp
        finding_wording.cpp
        forced_wins.cpp
        outside_analyst.cpp
        position_key.cpp
        review.cpp
        reviewer.cpp
        stored_review.cpp
        study_wording.cpp
        threats.cpp
        win_chance.cpp
    LINKS wuzi_database wuzi_match)

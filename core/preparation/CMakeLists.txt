wuzi_add_library(preparation MOC
    SOURCES
        analyser.cpp
        analysis_settings.cpp
        analyst.cpp
        balance_search.cpp
        branch_analysis.cpp
        fifth_moves.cpp
        finding_wording.cpp
        outside_analyst.cpp
        outside_review.cpp
    LINKS wuzi_analysis wuzi_database wuzi_match)

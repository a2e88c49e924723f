wuzi_add_library(practice_place MOC
    SOURCES
        learn_home.cpp
        practice_page.cpp
        practice_place.cpp
        practice_sets.cpp
        progress_page.cpp
        trend_chart.cpp
    LINKS wuzi_place wuzi_practice)

wuzi_add_library(practice_place MOC
    SOURCES
        practice_page.cpp
        practice_place.cpp
        practice_sets.cpp
    LINKS wuzi_place wuzi_practice)

wuzi_add_library(practice_place MOC
    SOURCES
        practice_mode.cpp
        practice_page.cpp
    LINKS wuzi_place wuzi_practice)

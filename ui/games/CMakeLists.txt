wuzi_add_library(games_place MOC
    SOURCES
        games_place.cpp
    LINKS wuzi_place)

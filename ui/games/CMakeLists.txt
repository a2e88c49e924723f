wuzi_add_library(games_place MOC
    SOURCES
        collections_dialog.cpp
        database_actions.cpp
        game_row_painter.cpp
        game_rows.cpp
        games_place.cpp
    LINKS wuzi_database wuzi_place)

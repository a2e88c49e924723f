wuzi_add_library(panels MOC
    SOURCES
        message_bar.cpp
        player_card.cpp
        result_banner.cpp
        side_column.cpp
        widget_style.cpp
    LINKS wuzi_board wuzi_game)

wuzi_add_library(dialogs MOC
    SOURCES
        help_dialog.cpp
        new_game_dialog.cpp
        rules_page.cpp
    LINKS wuzi_panels)

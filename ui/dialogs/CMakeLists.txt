wuzi_add_library(dialogs MOC
    SOURCES
        encoding_dialog.cpp
        game_details_dialog.cpp
        game_list_dialog.cpp
        help_dialog.cpp
        new_game_dialog.cpp
        rules_page.cpp
    LINKS wuzi_panels wuzi_document)

wuzi_add_library(dialogs MOC
    SOURCES
        clock_editor.cpp
        encoding_dialog.cpp
        game_details_dialog.cpp
        game_list_dialog.cpp
        help_dialog.cpp
        host_dialog.cpp
        join_dialog.cpp
        match_dialog.cpp
        new_game_dialog.cpp
        player_box.cpp
        rules_page.cpp
    LINKS wuzi_panels wuzi_document wuzi_match wuzi_net)

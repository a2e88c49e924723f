wuzi_add_library(window MOC
    SOURCES
        board_link.cpp
        clipboard_actions.cpp
        colour_scheme.cpp
        computer_actions.cpp
        feature.cpp
        game_actions.cpp
        game_status.cpp
        help_actions.cpp
        language_menu.cpp
        main_window.cpp
        navigation.cpp
        sounds.cpp
        undo_actions.cpp
        view_options.cpp
        collection_actions.cpp
        edit_actions.cpp
        open_actions.cpp
        position_actions.cpp
        recent_files.cpp
        save_actions.cpp
        variation_view.cpp
    LINKS wuzi_dialogs Qt6::Concurrent)

wuzi_add_library(window MOC
    SOURCES
        analysis_mode.cpp
        line_preview.cpp
        practice_mode.cpp
        review_mode.cpp
        solver_tools.cpp
        threat_overlay.cpp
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
        engine_tools.cpp
        match_mode.cpp
        network_mode.cpp
        opening_guide.cpp
        withdrawn_actions.cpp
    LINKS wuzi_dialogs Qt6::Concurrent)
target_compile_definitions(wuzi_window PRIVATE WUZI_PLUGIN_DIR="${WUZI_PLUGIN_DIR}")

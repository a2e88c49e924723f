wuzi_add_library(window MOC
    SOURCES
        clipboard_actions.cpp
        colour_scheme.cpp
        engine_tools.cpp
        help_actions.cpp
        help_dialog.cpp
        language_menu.cpp
        main_window.cpp
        rules_page.cpp
        sounds.cpp
        view_options.cpp
    LINKS wuzi_analyse_place wuzi_play_place wuzi_practice_place Qt6::Concurrent)
target_compile_definitions(wuzi_window PRIVATE WUZI_PLUGIN_DIR="${WUZI_PLUGIN_DIR}")

wuzi_add_library(window MOC
    SOURCES
        colour_scheme.cpp
        engine_tools.cpp
        exports.cpp
        help_actions.cpp
        help_dialog.cpp
        help_layout.cpp
        help_section.cpp
        intake.cpp
        language_menu.cpp
        library_book.cpp
        main_window.cpp
        people_dialog.cpp
        protocols_page.cpp
        routes.cpp
        rules_page.cpp
        settings_dialog.cpp
        shapes_page.cpp
        sound_output_${WUZI_SYSTEM}.cpp
        sounds.cpp
        view_options.cpp
    LINKS wuzi_analyse_place wuzi_games_place wuzi_play_place wuzi_practice_place wuzi_print)
target_compile_definitions(wuzi_window PRIVATE WUZI_PLUGIN_DIR="${WUZI_PLUGIN_DIR}")
target_link_libraries(wuzi_window PRIVATE $<$<PLATFORM_ID:Windows>:winmm>)

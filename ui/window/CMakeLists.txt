wuzi_add_library(MOC LINKS ui_analyse ui_games ui_help ui_play ui_practice ui_print ui_settings)
target_compile_definitions(ui_window PRIVATE WUZI_PLUGIN_DIR="${WUZI_PLUGIN_DIR}")
target_link_libraries(ui_window PRIVATE $<$<PLATFORM_ID:Windows>:winmm>)

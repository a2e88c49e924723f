# The full-screen game needs curses. Windows has the plain one alone.
if(WIN32)
    wuzi_add_library(MOC WITHOUT screen.cpp screen_game.cpp LINKS core_session core_study)
    return()
endif()
wuzi_add_library(MOC LINKS core_session core_study)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
target_include_directories(ui_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(ui_terminal PRIVATE ${CURSES_LIBRARIES})
# The macros of curses.h must not reach the other files.
set_source_files_properties(screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

wuzi_add_library(terminal MOC
    SOURCES
        commands.cpp
        line_feed.cpp
        opponent.cpp
        plain_game.cpp
    LINKS wuzi_net)

# The full-screen game. Windows has the plain one alone.
if(UNIX)
    set(CURSES_NEED_NCURSES ON)
    set(CURSES_NEED_WIDE ON)
    find_package(Curses REQUIRED)
    target_sources(wuzi_terminal PRIVATE screen.cpp screen_game.cpp)
    target_include_directories(wuzi_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    target_link_libraries(wuzi_terminal PRIVATE ${CURSES_LIBRARIES})
    # The macros of curses.h must not reach the other files.
    set_source_files_properties(screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

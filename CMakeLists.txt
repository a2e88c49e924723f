cmake_minimum_required(VERSION 3.24)
project(Wuzi VERSION 0.2.0 DESCRIPTION "Gomoku and Renju for the desktop" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Parsing Qt's headers is most of the compile time, so several files share one unit.
option(CMAKE_UNITY_BUILD "Compile several source files as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)
option(WUZI_WARNINGS_AS_ERRORS "Stop at any compiler warning, as CI does" OFF)
option(WUZI_TERMINAL_GAME "Build wuzi-cli play, which needs ncurses outside Windows" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Plugins lie at the same place beside the programs, whether built or installed.
set(WUZI_PLUGIN_DIR lib/wuzi/plugins)
# What differs between systems is in pairs of files, NAME_unix.cpp and NAME_windows.cpp.
if(WIN32)
    enable_language(RC)
    set(WUZI_SYSTEM windows)
else()
    set(WUZI_SYSTEM unix)
endif()

# The moc of Qt 6.4 cannot parse <concepts> or <compare> of libstdc++ 12, so their include guards are preset.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)

# What every target of the project is compiled with.
add_library(wuzi_options INTERFACE)
target_include_directories(wuzi_options INTERFACE ${PROJECT_SOURCE_DIR})
# What a Qt after 6.4 deprecates has no replacement in 6.4, and must not fail the build.
target_compile_definitions(wuzi_options INTERFACE WUZI_VERSION="${PROJECT_VERSION}" QT_WARN_DEPRECATED_UP_TO=0x060400)
if(MSVC)
    target_compile_options(wuzi_options INTERFACE /W4 /utf-8 $<$<BOOL:${WUZI_WARNINGS_AS_ERRORS}>:/WX>)
else()
    target_compile_options(wuzi_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        $<$<BOOL:${WUZI_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

# wuzi_add_library(NAME [MOC] SOURCES file... [LINKS target...]) makes the static library wuzi_NAME.
function(wuzi_add_library name)
    cmake_parse_arguments(arg "MOC" "" "SOURCES;LINKS" ${ARGN})
    add_library(wuzi_${name} STATIC ${arg_SOURCES})
    target_link_libraries(wuzi_${name} PUBLIC wuzi_options ${arg_LINKS})
    set_target_properties(wuzi_${name} PROPERTIES AUTOMOC ${arg_MOC})
    # The macros of windows.h must not reach other files.
    list(FILTER arg_SOURCES INCLUDE REGEX "_windows\\.cpp$")
    set_source_files_properties(${arg_SOURCES} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_property(GLOBAL APPEND PROPERTY WUZI_LIBRARIES wuzi_${name})
endfunction()

add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

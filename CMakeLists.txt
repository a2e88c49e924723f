cmake_minimum_required(VERSION 3.24)
project(Wuzi VERSION 0.3.0 DESCRIPTION "Gomoku and Renju for the desktop" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Parsing Qt's headers is most of the compile time, so several files share one unit.
option(CMAKE_UNITY_BUILD "Compile several source files as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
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
    set(WUZI_OTHER_SYSTEM unix)
else()
    set(WUZI_SYSTEM unix)
    set(WUZI_OTHER_SYSTEM windows)
endif()

# moc has no use for the C++ library's headers. They take most of its time, and that of Qt 6.4 fails on some.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")
# moc needs no library to be built first, and waiting for them would leave cores idle.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets LinguistTools)

# What every target of the project is compiled with.
add_library(wuzi_options INTERFACE)
target_include_directories(wuzi_options INTERFACE ${PROJECT_SOURCE_DIR})
# What a Qt after 6.4 deprecates has no replacement in 6.4, and must not fail the build.
target_compile_definitions(wuzi_options INTERFACE WUZI_VERSION="${PROJECT_VERSION}" QT_WARN_DEPRECATED_UP_TO=0x060400)
if(MSVC)
    target_compile_options(wuzi_options INTERFACE /W4 /utf-8 /bigobj $<$<BOOL:${WUZI_WARNINGS_AS_ERRORS}>:/WX>)
else()
    target_compile_options(wuzi_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        $<$<BOOL:${WUZI_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

# Code that only waits for the user gains nothing from optimisation, and compiles three times as fast without.
set(WUZI_UNOPTIMISED $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
if(MINGW)
    # Nothing is then inlined, and a unity batch has more sections than a plain object file for Windows holds.
    list(APPEND WUZI_UNOPTIMISED -Wa,-mbig-obj)
endif()

# wuzi_precompile(NAME MODULE header...) parses those headers once, for every target that wuzi_compile_quickly
# points at NAME.
function(wuzi_precompile name module)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE wuzi_options ${module})
    target_compile_options(${name} PRIVATE ${WUZI_UNOPTIMISED})
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

set(core_headers <algorithm> <chrono> <functional> <mutex> <random> <span> <stop_token> <QCoreApplication> <QDateTime>
    <QDir> <QFutureWatcher> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QSettings> <QThreadPool>
    <QTimer>)
wuzi_precompile(core_headers Qt6::Core ${core_headers})
wuzi_precompile(widget_headers Qt6::Widgets ${core_headers} <QApplication> <QBoxLayout> <QComboBox> <QFileDialog>
    <QLabel> <QLineEdit> <QListWidget> <QMainWindow> <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QtEvents>)

function(wuzi_compile_quickly target headers)
    target_compile_options(${target} PRIVATE ${WUZI_UNOPTIMISED})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# The linker keeps the first copy that it meets of each inline function, so the code that reads records and
# indexes them would otherwise call the unoptimised copies of the rest.
function(wuzi_link_optimised_first program)
    if(NOT MSVC AND NOT APPLE)
        target_link_options(${program} PRIVATE
            "LINKER:--whole-archive,$<TARGET_FILE:core_record>,$<TARGET_FILE:core_database>,--no-whole-archive")
    endif()
endfunction()

# wuzi_add_library([HOT] [MOC] [WITHOUT file...] [LINKS target...]) makes a static library of the present folder,
# named after it: core_rules for core/rules. HOT is for code whose speed users notice.
function(wuzi_add_library)
    cmake_parse_arguments(arg "HOT;MOC" "" "WITHOUT;LINKS" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE / _ name ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "_${WUZI_OTHER_SYSTEM}\\.cpp$")
    list(REMOVE_ITEM sources ${arg_WITHOUT})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC wuzi_options ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_MOC AND NOT CMAKE_CONFIGURATION_TYPES)
        # moc's output joins a unity batch, which has already parsed the same headers. It is not ours to lint.
        set(moc_output ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc_output} PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT metaobjects.cpp CONTENT "#ifndef __clang_analyzer__\n#include \"@moc_output@\"\n#endif\n")
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/metaobjects.cpp)
    endif()
    if(arg_HOT)
        # Only the engine and the trainer gain from the slower -O3.
        if(NOT MSVC AND NOT name MATCHES "engine|training|rules")
            target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O2>)
        endif()
    elseif(name MATCHES "^ui_" AND NOT name STREQUAL ui_terminal)
        wuzi_compile_quickly(${name} widget_headers)
    else()
        wuzi_compile_quickly(${name} core_headers)
    endif()
    # The macros of windows.h must not reach other files.
    list(FILTER sources INCLUDE REGEX "_windows\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_property(GLOBAL APPEND PROPERTY WUZI_LIBRARIES ${name})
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

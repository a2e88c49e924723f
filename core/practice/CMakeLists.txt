add_library(wuzi_puzzles OBJECT)
qt_add_resources(wuzi_puzzles puzzles
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/puzzles.sgf)
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_puzzles PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_puzzles>)

wuzi_add_library(practice MOC
    SOURCES
        exercise.cpp
        exercise_wording.cpp
        lessons.cpp
        practice.cpp
        puzzle.cpp
        puzzle_judge.cpp
        puzzle_miner.cpp
        puzzle_progress.cpp
    LINKS wuzi_analysis wuzi_puzzles)

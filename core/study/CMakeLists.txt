add_library(wuzi_puzzles OBJECT)
qt_add_resources(wuzi_puzzles puzzles
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/puzzles.sgf)
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_puzzles PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_puzzles>)

wuzi_add_library(study MOC
    SOURCES
        analyser.cpp
        exercise.cpp
        exercise_wording.cpp
        forced_wins.cpp
        lessons.cpp
        position_key.cpp
        practice.cpp
        puzzle.cpp
        puzzle_judge.cpp
        puzzle_miner.cpp
        puzzle_progress.cpp
        review.cpp
        reviewer.cpp
        stored_review.cpp
        study_wording.cpp
        threats.cpp
        win_chance.cpp
    LINKS wuzi_game wuzi_puzzles)

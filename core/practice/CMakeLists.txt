add_library(wuzi_puzzles OBJECT)
qt_add_resources(wuzi_puzzles puzzles
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/lessons.json ${PROJECT_SOURCE_DIR}/resources/puzzles.sgf)
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_puzzles PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_puzzles>)

wuzi_add_library(practice MOC
    SOURCES
        authored.cpp
        course.cpp
        course_practice.cpp
        diary.cpp
        exercise.cpp
        exercise_wording.cpp
        learner.cpp
        lesson_judge.cpp
        lessons.cpp
        list_practice.cpp
        problems.cpp
        progress_json.cpp
        puzzle.cpp
        puzzle_check.cpp
        puzzle_judge.cpp
        puzzle_miner.cpp
        puzzle_motifs.cpp
        puzzle_progress.cpp
        puzzle_set.cpp
        rated_practice.cpp
    LINKS wuzi_analysis wuzi_puzzles)

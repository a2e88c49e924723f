add_library(wuzi_puzzles OBJECT)
qt_add_resources(wuzi_puzzles puzzles
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/puzzles.sgf)
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_puzzles PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_puzzles>)

wuzi_add_library(MOC LINKS core_study wuzi_puzzles)

add_library(wuzi_lessons OBJECT)
qt_add_resources(wuzi_lessons lessons
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/lessons.json)
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_lessons PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_lessons>)

wuzi_add_library(LINKS core_progress wuzi_lessons)

qt_add_translation(compiled wuzi_zh_CN.ts OPTIONS -silent)
add_library(wuzi_translations OBJECT)
qt_add_resources(wuzi_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_translations PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_translations>)

# `cmake --build build --target update_translations` brings new and changed strings into the .ts file.
set(WUZI_LUPDATE_ARGUMENTS -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui)
set(WUZI_LUPDATE_ARGUMENTS ${WUZI_LUPDATE_ARGUMENTS} PARENT_SCOPE)
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${WUZI_LUPDATE_ARGUMENTS} -ts ${CMAKE_CURRENT_SOURCE_DIR}/wuzi_zh_CN.ts
    VERBATIM)

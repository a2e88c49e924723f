qt_add_translation(compiled wuzi_zh_CN.ts wuzi_zh_TW.ts OPTIONS -silent)
# On Windows no Qt is installed, so the words of its own dialogs come along.
if(WIN32)
    find_path(WUZI_QT_TRANSLATIONS qtbase_zh_CN.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS ${QT_HOST_PATH}/share/qt6/translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
    foreach(file qtbase_zh_CN.qm qtbase_zh_TW.qm)
        configure_file(${WUZI_QT_TRANSLATIONS}/${file} ${file} COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${file})
    endforeach()
endif()
add_library(wuzi_translations OBJECT)
qt_add_resources(wuzi_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_translations PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_translations>)

# `cmake --build build --target update_translations` brings new and changed strings into the .ts files.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I . app core ui
        -ts translations/wuzi_zh_CN.ts translations/wuzi_zh_TW.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

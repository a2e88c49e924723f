find_package(Qt6 REQUIRED COMPONENTS WebSockets)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

# The programs for Windows are single files, of which the system reads only the pages that run.
if(WIN32)
    add_library(wuzi-toolkit STATIC)
    target_compile_definitions(wuzi-toolkit PRIVATE QT_STATICPLUGIN SODIUM_STATIC)
else()
    add_library(wuzi-toolkit MODULE)
    set_target_properties(wuzi-toolkit PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WUZI_PLUGIN_DIR})
    install(TARGETS wuzi-toolkit LIBRARY DESTINATION ${WUZI_PLUGIN_DIR})
endif()
target_sources(wuzi-toolkit PRIVATE hashes.cpp plugin.cpp qt_web_socket.cpp spake2.cpp)
target_include_directories(wuzi-toolkit SYSTEM PRIVATE ${SODIUM_INCLUDE_DIR})
target_link_libraries(wuzi-toolkit PRIVATE wuzi_options Qt6::WebSockets ${SODIUM_LIBRARY})
target_compile_options(wuzi-toolkit PRIVATE ${WUZI_UNOPTIMISED})
set_target_properties(wuzi-toolkit PROPERTIES AUTOMOC ON)

find_package(Qt6 REQUIRED COMPONENTS Svg)

add_library(wuzi_icons OBJECT)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(wuzi_icons icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
# Nothing refers to a resource by symbol, so a linker would drop it from a static library.
target_link_libraries(wuzi_icons PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:wuzi_icons>)

wuzi_add_library(MOC LINKS core_support wuzi_icons Qt6::Svg Qt6::Widgets)

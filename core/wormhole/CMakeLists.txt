find_package(Qt6 REQUIRED COMPONENTS Network)

wuzi_add_library(MOC LINKS core_support Qt6::Network)
if(WIN32)
    target_link_libraries(core_wormhole PRIVATE wuzi-toolkit)
else()
    target_compile_definitions(core_wormhole PRIVATE WUZI_PLUGIN_DIR="${WUZI_PLUGIN_DIR}")
    add_dependencies(core_wormhole wuzi-toolkit)
endif()

find_package(Qt6 REQUIRED COMPONENTS Core5Compat)

wuzi_add_library(HOT LINKS core_rules core_support)
target_link_libraries(core_record PRIVATE Qt6::Core5Compat)

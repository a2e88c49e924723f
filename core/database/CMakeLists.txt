find_package(Qt6 REQUIRED COMPONENTS Sql)
find_path(LZ4_INCLUDE_DIR lz4frame.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)

wuzi_add_library(HOT MOC LINKS core_engine core_game)
target_include_directories(core_database SYSTEM PRIVATE ${LZ4_INCLUDE_DIR})
target_link_libraries(core_database PRIVATE Qt6::Sql ${LZ4_LIBRARY})

find_package(Qt6 REQUIRED COMPONENTS Sql)
find_path(LZ4_INCLUDE_DIR lz4frame.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)

wuzi_add_library(database MOC
    SOURCES
        backing_up.cpp
        collections.cpp
        database.cpp
        database_service.cpp
        explorer.cpp
        finding.cpp
        finding_store.cpp
        game_adder.cpp
        game_search.cpp
        import.cpp
        index_page.cpp
        position_id.cpp
        rapfi_exchange.cpp
        rapfi_file.cpp
        sql.cpp
        unpacker.cpp
    LINKS wuzi_engine wuzi_game_model)
target_include_directories(wuzi_database SYSTEM PRIVATE ${LZ4_INCLUDE_DIR})
target_link_libraries(wuzi_database PRIVATE Qt6::Sql ${LZ4_LIBRARY})

find_package(Qt6 REQUIRED COMPONENTS Sql)

wuzi_add_test(game_index core_database Qt6::Sql)
wuzi_add_test(collections core_database Qt6::Sql)
wuzi_add_test(game_lists core_database)
wuzi_add_test(findings core_preparation)
wuzi_add_test(rapfi_exchange core_preparation ${LZ4_LIBRARY})
target_include_directories(tst_rapfi_exchange SYSTEM PRIVATE ${LZ4_INCLUDE_DIR})
wuzi_add_test(database_file core_database Qt6::Sql)

# docs/contributing.md says how to run it.
if(WUZI_FUZZ)
    add_executable(fuzz_rapfi_file fuzz_rapfi_file.cpp)
    target_link_libraries(fuzz_rapfi_file PRIVATE core_database)
    target_link_options(fuzz_rapfi_file PRIVATE -fsanitize=fuzzer)
endif()

wuzi_add_test(sgf core_record)
wuzi_add_test(formats core_record)
wuzi_add_test(writing core_record)
wuzi_add_test(merging core_record)
wuzi_add_test(sources core_record)
wuzi_add_test(odd_records core_record)

# docs/formats.md says how to run it.
option(WUZI_FUZZ "Build fuzz_readers, which needs Clang and -fsanitize=fuzzer-no-link in CMAKE_CXX_FLAGS" OFF)
if(WUZI_FUZZ)
    add_executable(fuzz_readers fuzz_readers.cpp)
    target_link_libraries(fuzz_readers PRIVATE core_record)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()

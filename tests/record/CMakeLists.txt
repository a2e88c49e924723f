wuzi_add_test(sgf wuzi_record)
wuzi_add_test(formats wuzi_record)
wuzi_add_test(writing wuzi_record)
wuzi_add_test(merging wuzi_record)
wuzi_add_test(sources wuzi_record)
wuzi_add_test(odd_records wuzi_record)

# docs/formats.md says how to run it.
option(WUZI_FUZZ "Build fuzz_readers, which needs Clang and -fsanitize=fuzzer-no-link in CMAKE_CXX_FLAGS" OFF)
if(WUZI_FUZZ)
    add_executable(fuzz_readers fuzz_readers.cpp)
    target_link_libraries(fuzz_readers PRIVATE wuzi_record)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()

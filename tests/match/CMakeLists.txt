add_executable(fake_engine fake_engine.cpp)
target_link_libraries(fake_engine PRIVATE wuzi_options)
set_target_properties(fake_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# wuzi_give_engines(NAME) gives a test the paths of two engines: a scripted one, and Wuzi's own.
function(wuzi_give_engines name)
    add_dependencies(tst_${name} fake_engine pbrain-wuzi)
    target_compile_definitions(tst_${name} PRIVATE
        WUZI_FAKE_ENGINE="$<TARGET_FILE:fake_engine>" WUZI_PBRAIN="$<TARGET_FILE:pbrain-wuzi>")
endfunction()

wuzi_add_cli_test(matches core_match)
wuzi_give_engines(matches)
target_compile_definitions(tst_matches PRIVATE WUZI_OLD_MATCH="${PROJECT_SOURCE_DIR}/tests/stored/samples/match.sgf")

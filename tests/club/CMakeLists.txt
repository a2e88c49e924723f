add_executable(fake_engine fake_engine.cpp)
target_link_libraries(fake_engine PRIVATE wuzi_options)
set_target_properties(fake_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

wuzi_add_cli_test(openings wuzi_game)
wuzi_add_test(clocks wuzi_game)
wuzi_add_cli_test(matches wuzi_match)
wuzi_add_test(club_window wuzi_window)
foreach(test tst_matches tst_club_window)
    add_dependencies(${test} fake_engine pbrain-wuzi)
    target_compile_definitions(${test} PRIVATE
        WUZI_FAKE_ENGINE="$<TARGET_FILE:fake_engine>" WUZI_PBRAIN="$<TARGET_FILE:pbrain-wuzi>")
endforeach()

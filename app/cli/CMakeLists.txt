add_executable(wuzi-cli
    main.cpp
    tool.cpp
    record_tool.cpp
    database_tool.cpp
    analyse.cpp
    explore.cpp
    game_options.cpp
    import.cpp
    convert.cpp
    info.cpp
    interruption.cpp
    match.cpp
    match_answers.cpp
    match_file.cpp
    prepare.cpp
    review.cpp
    review_answers.cpp
    reviewed_file.cpp
    judge.cpp
    solve.cpp
    proving.cpp
    check_proof.cpp
    sources.cpp
    bench.cpp
)
target_link_libraries(wuzi-cli PRIVATE core_study app_common core_match core_preparation core_checker core_prover)
wuzi_compile_quickly(wuzi-cli core_headers)
wuzi_link_optimised_first(wuzi-cli)
if(WUZI_TERMINAL_GAME)
    target_sources(wuzi-cli PRIVATE play.cpp)
    target_link_libraries(wuzi-cli PRIVATE ui_terminal)
    target_compile_definitions(wuzi-cli PRIVATE WUZI_TERMINAL_GAME)
endif()

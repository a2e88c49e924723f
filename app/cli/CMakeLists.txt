add_executable(wuzi-cli
    main.cpp
    tool.cpp
    record_tool.cpp
    convert.cpp
    info.cpp
    match.cpp
    play.cpp
    review.cpp
    judge.cpp
    solve.cpp
    bench.cpp
)
target_link_libraries(wuzi-cli PRIVATE wuzi_common wuzi_match wuzi_study wuzi_terminal)

add_executable(wuzi-cli
    main.cpp
    tool.cpp
    record_tool.cpp
    convert.cpp
    info.cpp
    play.cpp
    judge.cpp
)
target_link_libraries(wuzi-cli PRIVATE wuzi_common wuzi_terminal)

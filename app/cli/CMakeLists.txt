add_executable(wuzi-cli
    main.cpp
    tool.cpp
    judge.cpp
)
target_link_libraries(wuzi-cli PRIVATE wuzi_common)

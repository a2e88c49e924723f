# A developer's tool: it is not installed, and not translated.
add_executable(wuzi-train main.cpp options.cpp)
target_link_libraries(wuzi-train PRIVATE core_training core_match)

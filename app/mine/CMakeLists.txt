# A developer's tool: it is not installed, and not translated.
add_executable(wuzi-mine main.cpp)
target_link_libraries(wuzi-mine PRIVATE core_mining core_training)

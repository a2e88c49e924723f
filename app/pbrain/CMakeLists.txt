add_executable(pbrain-wuzi main.cpp)
target_link_libraries(pbrain-wuzi PRIVATE core_gomocup)

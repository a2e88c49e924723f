# Built by `cmake --build build --target benchmarks`; docs/performance.md says how to run them.
add_executable(bench_empty_window EXCLUDE_FROM_ALL empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE wuzi_options Qt6::Widgets)
add_executable(bench_repaint EXCLUDE_FROM_ALL repaint.cpp)
target_link_libraries(bench_repaint PRIVATE wuzi_board)
add_executable(bench_engine EXCLUDE_FROM_ALL engine.cpp)
target_link_libraries(bench_engine PRIVATE wuzi_engine)
add_executable(bench_openings EXCLUDE_FROM_ALL openings.cpp)
target_link_libraries(bench_openings PRIVATE wuzi_play)
add_executable(bench_study EXCLUDE_FROM_ALL study.cpp)
target_link_libraries(bench_study PRIVATE wuzi_practice)
add_executable(bench_records EXCLUDE_FROM_ALL records.cpp)
target_link_libraries(bench_records PRIVATE wuzi_window Qt6::Test)
add_executable(bench_endurance EXCLUDE_FROM_ALL endurance.cpp)
target_link_libraries(bench_endurance PRIVATE wuzi_window Qt6::Test)
add_library(exit_at_first_paint MODULE EXCLUDE_FROM_ALL exit_at_first_paint.cpp)
add_custom_target(benchmarks DEPENDS
    bench_empty_window bench_endurance bench_engine bench_openings bench_records bench_repaint bench_study
    exit_at_first_paint)

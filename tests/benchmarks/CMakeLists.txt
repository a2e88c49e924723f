# Built by `cmake --build build --target window_benchmarks`; docs/performance.md says how to run them.
add_executable(bench_empty_window EXCLUDE_FROM_ALL empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE wuzi_options Qt6::Widgets)
add_executable(bench_repaint EXCLUDE_FROM_ALL repaint.cpp)
target_link_libraries(bench_repaint PRIVATE wuzi_board)
add_executable(bench_records EXCLUDE_FROM_ALL records.cpp)
target_link_libraries(bench_records PRIVATE wuzi_window)
add_library(exit_at_first_paint MODULE EXCLUDE_FROM_ALL exit_at_first_paint.cpp)
add_custom_target(window_benchmarks DEPENDS bench_empty_window bench_repaint bench_records exit_at_first_paint)

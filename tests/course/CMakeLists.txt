wuzi_add_test(course core_course core_mining)
target_sources(tst_course PRIVATE exercise_audit.cpp)

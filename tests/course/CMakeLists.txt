wuzi_add_test(course core_course core_mining)

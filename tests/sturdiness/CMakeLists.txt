wuzi_add_test(monkey wuzi_window)
wuzi_add_test(kills wuzi_window)

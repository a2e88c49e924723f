wuzi_add_test(window wuzi_window)
wuzi_add_test(records_window wuzi_window)

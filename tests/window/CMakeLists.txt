wuzi_add_test(window wuzi_window)

wuzi_add_test(fast_board wuzi_engine)
wuzi_add_test(network wuzi_engine)
wuzi_add_test(search wuzi_engine)
wuzi_add_test(levels wuzi_engine)

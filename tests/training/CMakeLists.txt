wuzi_add_test(training wuzi_training)
wuzi_add_test(tuning wuzi_training)

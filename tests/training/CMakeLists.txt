wuzi_add_test(training wuzi_training)

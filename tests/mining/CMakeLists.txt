wuzi_add_test(mining core_mining)

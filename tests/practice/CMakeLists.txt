wuzi_add_test(practice core_practice)

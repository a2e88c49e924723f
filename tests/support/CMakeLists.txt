# The headers here are shared by all tests.
wuzi_add_test(support core_record)

wuzi_add_test(sgf wuzi_record)

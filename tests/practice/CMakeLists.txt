wuzi_add_test(puzzles wuzi_practice)

wuzi_add_test(puzzles core_puzzles)
wuzi_add_test(own_sets core_puzzles)

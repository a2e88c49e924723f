wuzi_add_test(puzzles core_practice)
wuzi_add_test(course core_practice)
wuzi_add_test(learner core_practice)
wuzi_add_test(own_sets core_practice)

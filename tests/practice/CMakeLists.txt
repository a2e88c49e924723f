wuzi_add_test(puzzles wuzi_practice)
wuzi_add_test(course wuzi_practice)
wuzi_add_test(learner wuzi_practice)
wuzi_add_test(own_sets wuzi_practice)

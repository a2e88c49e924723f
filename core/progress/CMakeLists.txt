wuzi_add_library(MOC LINKS core_puzzles)

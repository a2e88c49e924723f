wuzi_add_library(HOT)

wuzi_add_library(MOC LINKS ui_place)

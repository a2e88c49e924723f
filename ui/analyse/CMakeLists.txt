wuzi_add_library(MOC LINKS ui_place core_course core_preparation ui_print)

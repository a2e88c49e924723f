wuzi_add_library(MOC LINKS ui_place core_practice core_preparation ui_print)

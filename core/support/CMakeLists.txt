wuzi_add_library(MOC LINKS Qt6::Core)

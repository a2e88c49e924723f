wuzi_add_library(HOT MOC LINKS core_record Qt6::Widgets)

find_package(Qt6 REQUIRED COMPONENTS Network)

wuzi_add_library(MOC LINKS core_play Qt6::Network)

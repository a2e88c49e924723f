wuzi_add_library(MOC LINKS core_net core_workspace)

wuzi_add_library(MOC LINKS core_record wuzi_translations)

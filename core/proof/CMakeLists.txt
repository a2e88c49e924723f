wuzi_add_library(HOT LINKS core_record)

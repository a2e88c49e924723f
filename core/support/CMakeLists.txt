wuzi_add_library(support
    SOURCES
        job.cpp
        line_reader.cpp
        line_splitter.cpp
        logs.cpp
        safe_files.cpp
    LINKS Qt6::Core)

wuzi_add_library(support
    SOURCES
        console_${WUZI_SYSTEM}.cpp
        job.cpp
        line_reader.cpp
        line_splitter.cpp
        logs.cpp
        safe_files.cpp
    LINKS Qt6::Core)

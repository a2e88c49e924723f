add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(training)

add_subdirectory(record)
add_subdirectory(game)
add_subdirectory(study)
add_subdirectory(gomocup)
add_subdirectory(document)

# The catalogues of a language are merged into one .qm and built into the program.
foreach(language en ko)
    file(GLOB catalogues CONFIGURE_DEPENDS ${language}/*.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogues}
                       COMMAND Qt6::lrelease -silent ${catalogues} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()

add_library(outbox_translations STATIC)
set_target_properties(outbox_translations PROPERTIES AUTOMOC OFF LINKER_LANGUAGE CXX UNITY_BUILD OFF)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(outbox_translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(outbox_translations PRIVATE Qt6::Core)
qt_add_resources(outbox_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_catalogues})

add_subdirectory(demo)

add_executable(outbox-console MACOSX_BUNDLE main.cpp)
outbox_sources(outbox-console FOLDERS cli PRECOMPILED widget)
target_link_libraries(outbox-console PRIVATE outbox_ui outbox_demo)
set_target_properties(outbox-console PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME "Outbox Console"
    MACOSX_BUNDLE_GUI_IDENTIFIER outbox-console
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})

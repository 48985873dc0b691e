# No Widgets here: the link line keeps the rules out of the window.
add_library(outbox_models STATIC)
outbox_sources(outbox_models FOLDERS . PRECOMPILED core)
target_link_libraries(outbox_models
    PUBLIC outbox_resources outbox_translations Qt6::Gui Qt6::Network Qt6::Concurrent SQLiteCpp
    PRIVATE Qt6Keychain::Qt6Keychain SQLite::SQLite3 ${XLSXWRITER_LIBRARY} $<$<BOOL:${MINIZIP_LIBRARY}>:${MINIZIP_LIBRARY}> ZLIB::ZLIB)
target_include_directories(outbox_models SYSTEM PRIVATE ${RAPIDJSON_HEADERS} ${XLSXWRITER_HEADERS})

add_library(outbox_demo STATIC)
outbox_sources(outbox_demo FOLDERS . PRECOMPILED core)
target_link_libraries(outbox_demo PUBLIC outbox_models Qt6::HttpServer)

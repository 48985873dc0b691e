add_library(outbox_ui STATIC)
outbox_sources(outbox_ui FOLDERS . PRECOMPILED widget)
target_link_libraries(outbox_ui PUBLIC outbox_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

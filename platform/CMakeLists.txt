kiln_layer(kiln_host_common platform/common USES kiln_platform LIBRARIES SDL2::SDL2 OWNS OS)

if(EMSCRIPTEN)
    set(target web)
else()
    set(target desktop)
endif()
kiln_layer(kiln_host platform/${target} USES kiln_host_common LIBRARIES SDL2::SDL2 OWNS OS)

target_include_directories(kiln_host_common PUBLIC ${PROJECT_SOURCE_DIR})

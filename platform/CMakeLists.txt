kiln_layer(kiln_host_common platform/common USES kiln_platform LIBRARIES SDL2::SDL2 OWNS OS)

if(EMSCRIPTEN)
    set(target web)
else()
    set(target desktop)
endif()
kiln_layer(kiln_host platform/${target} USES kiln_host_common LIBRARIES SDL2::SDL2 OWNS OS)

target_include_directories(kiln_host_common PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
# Each game has a plain main.
target_compile_definitions(kiln_host_common PUBLIC SDL_MAIN_HANDLED)

# Allocations are counted where the program makes them; see common/heap.cpp.
if(EMSCRIPTEN OR (LINUX AND NOT KILN_SANITIZE))
    target_compile_definitions(kiln_host_common PRIVATE KILN_WRAPS_NEW $<$<BOOL:${LINUX}>:KILN_WRAPS_MALLOC>)
    target_link_options(kiln_host_common INTERFACE -Wl,--wrap=_Znwm $<$<BOOL:${LINUX}>:-Wl,--wrap=malloc>)
    # Or else a driver borrows the program's copy of std::string, and its allocations are counted as ours.
    target_link_options(kiln_host_common INTERFACE $<$<BOOL:${LINUX}>:-Wl,--exclude-libs=ALL>)
endif()

kiln_layer(kiln_host_common platform/common USES kiln_platform OWNS OS)

if(EMSCRIPTEN)
    set(target web)
else()
    set(target desktop)
endif()
kiln_layer(kiln_host platform/${target} USES kiln_host_common OWNS OS)
if(NOT EMSCRIPTEN)
    target_link_libraries(kiln_host PRIVATE SDL2::SDL2)
endif()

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

# For the games that go online.
kiln_layer(kiln_network platform/${target}_network USES kiln_signalling kiln_host_common OWNS OS)
if(NOT EMSCRIPTEN)
    target_link_libraries(kiln_network PRIVATE SDL2::SDL2 curl mbedtls ${CMAKE_DL_LIBS})
endif()
if(TARGET libnice)
    add_library(kiln_ice MODULE EXCLUDE_FROM_ALL ice_module/nice_ice.cpp)
    # Windows looks for it beside the program.
    set_target_properties(kiln_ice PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        CXX_VISIBILITY_PRESET hidden)
    target_include_directories(kiln_ice PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(kiln_ice PRIVATE libnice kiln_warnings)
    target_link_options(kiln_ice PRIVATE $<$<PLATFORM_ID:Windows>:-static>)
endif()

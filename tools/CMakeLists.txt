# Programs for the games' makers. Each is built by the ./kiln command that runs it.
function(kiln_tool name pattern)
    file(GLOB sources CONFIGURE_DEPENDS ${pattern})
    add_executable(${name} EXCLUDE_FROM_ALL ${sources})
    kiln_compile_together(${name})
    target_link_libraries(${name} PRIVATE ${ARGN} kiln_host kiln_warnings)
endfunction()

kiln_game(sprite_bench TITLE "Sprite benchmark" MAIN tools/bench/sprites.cpp USES kiln_app kiln_sprites TESTS robodash)
set_target_properties(sprite_bench PROPERTIES EXCLUDE_FROM_ALL ON)
target_compile_options(sprite_bench PRIVATE -O2)

kiln_game(online_bench TITLE "Online benchmark" MAIN tools/bench/online.cpp USES lava_online TESTS lava)
set_target_properties(online_bench PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(online_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)

if(NOT EMSCRIPTEN)
    kiln_tool(crowd_bench bench/crowds.cpp lava_view robodash_view)
    kiln_tool(lava_stats stats/lava*.cpp lava_scripted)
    kiln_tool(robodash_stats stats/robodash*.cpp robodash_pilot)
    kiln_tool(robodash_gallery robodash_gallery.cpp robodash_view)
endif()

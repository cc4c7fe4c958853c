kiln_layer(lava_sim src/lava/sim USES kiln_physics3d)
kiln_embed(lava_sim assets/lava/tuning.txt lava_tuning.inc)
kiln_layer(lava_bots src/lava/bots USES lava_sim)
kiln_layer(lava_content src/lava/content USES lava_sim kiln_assets)
kiln_layer(lava_match src/lava/match USES lava_bots lava_content kiln_app)
kiln_layer(lava_view src/lava/view USES lava_match kiln_scene LIBRARIES stb)
kiln_layer(lava_screens src/lava/screens USES lava_view)

kiln_game(lava TITLE "The Ground Is Lava!" MAIN src/lava/main.cpp USES lava_screens)

if(NOT EMSCRIPTEN)
    add_executable(lava_stats ${PROJECT_SOURCE_DIR}/tools/lava_stats.cpp)
    target_link_libraries(lava_stats PRIVATE lava_bots lava_content kiln_host kiln_warnings)
endif()

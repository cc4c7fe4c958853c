kiln_layer(lava_sim src/lava/sim USES kiln_physics3d)
kiln_embed(lava_sim assets/lava/tuning.txt lava_tuning.inc)
kiln_layer(lava_bots src/lava/bots USES lava_sim)
kiln_layer(lava_content src/lava/content USES lava_bots kiln_assets)
kiln_layer(lava_match src/lava/match USES lava_content kiln_app)
kiln_layer(lava_progress src/lava/progress USES lava_match)
kiln_layer(lava_editor src/lava/editor USES lava_match)
kiln_layer(lava_scripted src/lava/scripted USES lava_match)
kiln_layer(lava_online src/lava/online USES lava_match kiln_net)
target_compile_definitions(lava_online PRIVATE KILN_VERSION="${PROJECT_VERSION}")
kiln_layer(lava_view src/lava/view USES lava_match kiln_scene LIBRARIES stb NEVER Simulation)
option(KILN_DEBUG_VIEW "Build the view of physics shapes as lines" ON)
target_compile_definitions(lava_view PUBLIC KILN_DEBUG_VIEW=$<BOOL:${KILN_DEBUG_VIEW}>)
kiln_keep_quick(lava_sim lava_bots lava_view)
kiln_layer(lava_screens src/lava/screens USES lava_view lava_progress lava_editor lava_online)

kiln_game(lava TITLE "The Ground Is Lava!" MAIN src/lava/main.cpp USES lava_screens ONLINE
    COLOURS "#2a1230" "#ffc933" WINDOWS_ICON store/lava/icon.ico)

# The web preset has no other tests, and the browser needs this one.
if(KILN_TESTS OR EMSCRIPTEN)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tests/rendering ${PROJECT_BINARY_DIR}/rendering_tests)
endif()

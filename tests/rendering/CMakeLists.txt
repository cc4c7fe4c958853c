kiln_game(rendering_tests TITLE "Rendering tests" MAIN tests/rendering/main.cpp USES lava_view TESTS lava)
target_sources(rendering_tests PRIVATE fight.cpp shadows.cpp sky.cpp studio.cpp)
target_include_directories(rendering_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
kiln_compile_together(rendering_tests)
if(EMSCRIPTEN)
    # Shrinking a program that is never shipped would take longer than its tests.
    target_link_options(rendering_tests PRIVATE -O1)
    set_target_properties(rendering_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

include(GoogleTest)

function(kiln_tests name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    kiln_compile_together(${name})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name} PRIVATE KILN_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE ${ARGN} kiln_host googletest kiln_warnings)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

kiln_tests(engine_tests engine kiln_app kiln_scene kiln_sprites kiln_recordings kiln_physics2d kiln_physics3d)
kiln_tests(lava_tests lava lava_screens SDL2::SDL2)

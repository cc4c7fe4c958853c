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

kiln_tests(engine_tests engine kiln_app kiln_scene kiln_sprites kiln_physics2d kiln_physics3d)
kiln_tests(net_tests net kiln_net)
kiln_tests(lava_tests lava lava_screens lava_scripted SDL2::SDL2)
kiln_tests(robodash_tests robodash robodash_screens SDL2::SDL2)

# For ./kiln monkey and ./kiln fuzz, which build them with the sanitize preset.
add_executable(monkey EXCLUDE_FROM_ALL stress/monkey_test.cpp)
add_executable(fuzz EXCLUDE_FROM_ALL stress/fuzz.cpp)
foreach(name monkey fuzz)
    target_compile_definitions(${name} PRIVATE KILN_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE lava_screens robodash_screens SDL2::SDL2 kiln_host googletest kiln_warnings)
endforeach()
if(KILN_SANITIZE)
    # First, so that its main is taken and not GoogleTest's.
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    # Only where there are parsers, since it would slow the monkey everywhere else.
    foreach(layer kiln_core kiln_input kiln_assets kiln_audio kiln_sprites kiln_save kiln_settings kiln_app lava_sim lava_match robodash_run)
        target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
endif()

kiln_layer(robodash_gen src/robodash/gen USES kiln_core)
kiln_layer(robodash_sim src/robodash/sim USES robodash_gen kiln_physics2d)
kiln_embed(robodash_sim assets/robodash/tuning.txt robodash_tuning.inc)
kiln_layer(robodash_pilot src/robodash/pilot USES robodash_sim)

# It asks the GNU C library for the size of the heap.
if(LINUX)
    add_executable(robodash_stats ${PROJECT_SOURCE_DIR}/tools/robodash_stats.cpp)
    target_link_libraries(robodash_stats PRIVATE robodash_pilot kiln_host kiln_warnings)
endif()

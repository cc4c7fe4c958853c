# find_package(Kiln) gives the engine's layers as kiln_<layer>, and kiln_game.
include(CMakeFindDependencyMacro)
if(NOT EMSCRIPTEN)
    find_dependency(SDL2 2.24)
    include(${CMAKE_CURRENT_LIST_DIR}/OpenAlSoft.cmake)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/KilnTargets.cmake)
set(KILN_ONLINE_LICENCES ${CMAKE_CURRENT_LIST_DIR}/../online_licences)
include(${CMAKE_CURRENT_LIST_DIR}/Game.cmake)

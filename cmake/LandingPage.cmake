# The page in site/ that leads to both games.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/site)
file(GLOB files CONFIGURE_DEPENDS web/landing/*)
foreach(file ${files} docs/images/lava_fight.jpg docs/images/robodash_fight.jpg assets/fonts/lilita-one.ttf
        assets/fonts/lilita-one-licence.txt)
    configure_file(${file} ${PROJECT_BINARY_DIR}/site/ COPYONLY)
endforeach()

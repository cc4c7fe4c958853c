# kiln_write_pack(<pack> <files...>): a line for each file with its size and its place, such as "12 assets/a/b.txt";
# an empty line; and then the files' bytes. Each of `files` is "<place>|<path>".
function(kiln_write_pack pack)
    set(index)
    set(paths)
    foreach(file IN LISTS ARGN)
        string(REGEX MATCH "^([^|]+)\\|(.+)$" file "${file}")
        file(SIZE "${CMAKE_MATCH_2}" size)
        string(APPEND index "${size} ${CMAKE_MATCH_1}\n")
        list(APPEND paths "${CMAKE_MATCH_2}")
    endforeach()
    file(CONFIGURE OUTPUT ${pack}.index CONTENT "@index@\n" @ONLY NEWLINE_STYLE LF)
    execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${pack}.index ${paths} OUTPUT_FILE ${pack} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

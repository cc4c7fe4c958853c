# Finds OpenAL Soft as OpenAL::OpenAL. Apple's own OpenAL is passed over, since it has no <AL/al.h>, and
# Homebrew keeps its own off the usual paths so as not to hide that one.
block()
    if(APPLE)
        set(CMAKE_FIND_FRAMEWORK NEVER)
        list(APPEND CMAKE_PREFIX_PATH
            $ENV{HOMEBREW_PREFIX}/opt/openal-soft /opt/homebrew/opt/openal-soft /usr/local/opt/openal-soft)
    endif()
    find_package(OpenAL REQUIRED)
endblock()

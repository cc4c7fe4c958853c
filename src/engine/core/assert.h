#pragma once

namespace kiln {

/// Development builds check assertions, keep debug logging and reload changed assets.
#ifdef NDEBUG
inline constexpr bool developmentBuild = false;
#else
inline constexpr bool developmentBuild = true;
#endif

[[noreturn]] void failAssertion(const char* condition, const char* file, int line);

} // namespace kiln

/// For mistakes in the program, never for bad input. A release build does not evaluate the condition.
#define KILN_ASSERT(condition)                                                                               \
    (!::kiln::developmentBuild || (condition) ? void()                                                       \
                                              : ::kiln::failAssertion(#condition, __FILE__, __LINE__))

// GLib cannot be built without gettext. No player sees its messages, so this one translates nothing.
#pragma once

#define LC_MESSAGES 1729

// One file defines this as nothing, and so holds the functions.
#ifndef KILN_INTL
#define KILN_INTL extern inline __attribute__((gnu_inline))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// clang-format off
KILN_INTL char* gettext(const char* text) { return (char*)text; }
KILN_INTL char* dgettext(const char* domain, const char* text) { return (char*)text; }
KILN_INTL char* dcgettext(const char* domain, const char* text, int category) { return (char*)text; }
KILN_INTL char* ngettext(const char* one, const char* many, unsigned long count) { return (char*)(count == 1 ? one : many); }
KILN_INTL char* dngettext(const char* domain, const char* one, const char* many, unsigned long count) { return ngettext(one, many, count); }
KILN_INTL char* textdomain(const char* domain) { return (char*)"messages"; }
KILN_INTL char* bindtextdomain(const char* domain, const char* folder) { return (char*)folder; }
KILN_INTL char* bind_textdomain_codeset(const char* domain, const char* codeset) { return (char*)codeset; }
// clang-format on

#ifdef __cplusplus
}
#endif

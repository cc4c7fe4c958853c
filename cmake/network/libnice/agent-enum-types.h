// libnice's own build registers its enumerations with GObject by a script. This is the one that it uses
// itself.
#pragma once

#include "agent.h"

static inline GType nominationModeType(void) {
    static const GEnumValue values[] = {
        {NICE_NOMINATION_MODE_REGULAR, "NICE_NOMINATION_MODE_REGULAR", "regular"},
        {NICE_NOMINATION_MODE_AGGRESSIVE, "NICE_NOMINATION_MODE_AGGRESSIVE", "aggressive"},
        {0, NULL, NULL}};
    return g_enum_register_static("NiceNominationMode", values);
}

#define NICE_TYPE_NOMINATION_MODE nominationModeType()

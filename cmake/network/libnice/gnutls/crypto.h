#include "gnutls.h"

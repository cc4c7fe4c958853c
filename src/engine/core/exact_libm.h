#pragma once

// The build puts this in front of every file that sees a physics library, so that the library's calls to
// the C maths functions reach kiln::exact. Not every linker could swap them afterwards.

#include "engine/core/exact_math.h"

#include <cmath>

#define sinf ::kiln::exact::sin
#define cosf ::kiln::exact::cos
#define tanf ::kiln::exact::tan
#define asinf ::kiln::exact::asin
#define acosf ::kiln::exact::acos
#define atanf ::kiln::exact::atan
#define atan2f ::kiln::exact::atan2
#define expf ::kiln::exact::exp
#define logf ::kiln::exact::log
#define powf ::kiln::exact::pow

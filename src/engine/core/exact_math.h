#pragma once

/// Functions that give the same bits on every target, which the C library's do not. They use only the
/// operations that IEEE 754 defines exactly. Whatever feeds a simulation calls these; std::sqrt, std::fmod
/// and rounding are exact already.
namespace kiln::exact {

float sin(float radians);
float cos(float radians);
float tan(float radians);
float asin(float sine);
float acos(float cosine);
float atan(float tangent);
float atan2(float y, float x);
float exp(float power);
/// Of a positive number.
float log(float number);
/// Of a base that is not negative.
float pow(float base, float power);

} // namespace kiln::exact

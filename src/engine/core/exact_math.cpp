#include "engine/core/exact_math.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Each function shrinks its argument and sums a series in double precision, far enough that rounding to
// float hides the error.
namespace kiln::exact {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

double sine(double radians) {
    const double halfTurns = std::floor(radians / pi + 0.5);
    const double rest = radians - halfTurns * pi;
    double sum = 1;
    for (int order = 15; order >= 3; order -= 2) {
        sum = 1 - sum * rest * rest / (order * (order - 1));
    }
    return std::fmod(halfTurns, 2) == 0 ? rest * sum : -rest * sum;
}

// x + k x^3/3 + k^2 x^5/5 ...: the arctangent when `sign` k is -1, the hyperbolic one when it is 1.
double oddSeries(double x, double sign) {
    double sum = 0;
    for (int order = 21; order >= 1; order -= 2) {
        sum = 1.0 / order + sign * x * x * sum;
    }
    return x * sum;
}

double angleOf(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    const double ratio = std::min(std::abs(x), std::abs(y)) / std::max(std::abs(x), std::abs(y));
    double angle = 2 * oddSeries(ratio / (1 + std::sqrt(1 + ratio * ratio)), -1);
    if (std::abs(y) > std::abs(x)) {
        angle = pi / 2 - angle;
    }
    return std::copysign(x < 0 ? pi - angle : angle, y);
}

double exponential(double power) {
    const double bounded = std::clamp(power, -200.0, 200.0);
    const double doublings = std::floor(bounded / ln2 + 0.5);
    const double rest = bounded - doublings * ln2;
    double sum = 1;
    for (int order = 11; order >= 1; --order) {
        sum = 1 + sum * rest / order;
    }
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double number) {
    int doublings = 0;
    const double rest = std::frexp(number, &doublings) * 2;
    return 2 * oddSeries((rest - 1) / (rest + 1), 1) + (doublings - 1) * ln2;
}

double otherLeg(double leg) {
    return std::sqrt(std::max(0.0, 1 - leg * leg));
}

} // namespace

float sin(float radians) {
    return static_cast<float>(sine(radians));
}

float cos(float radians) {
    return static_cast<float>(sine(radians + pi / 2));
}

float tan(float radians) {
    return static_cast<float>(sine(radians) / sine(radians + pi / 2));
}

float asin(float sine) {
    return static_cast<float>(angleOf(sine, otherLeg(sine)));
}

float acos(float cosine) {
    return static_cast<float>(angleOf(otherLeg(cosine), cosine));
}

float atan(float tangent) {
    return static_cast<float>(angleOf(tangent, 1));
}

float atan2(float y, float x) {
    return static_cast<float>(angleOf(y, x));
}

float exp(float power) {
    return static_cast<float>(exponential(power));
}

float log(float number) {
    return static_cast<float>(logarithm(number));
}

float pow(float base, float power) {
    if (base == 0) {
        return power == 0 ? 1 : 0;
    }
    return static_cast<float>(exponential(power * logarithm(base)));
}

} // namespace kiln::exact

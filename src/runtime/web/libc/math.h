/* The first functions are instructions. Those from sin() on are for drawing, and the page gives
 * them. */
#pragma once

#define NAN __builtin_nanf("")
#define INFINITY __builtin_inff()
#define isnan(value) __builtin_isnan(value)
#define isinf(value) __builtin_isinf(value)
#define isfinite(value) __builtin_isfinite(value)

double fabs(double value);
double floor(double value);
double ceil(double value);
double trunc(double value);
double sqrt(double value);
double copysign(double value, double sign);

double round(double value);

double sin(double radians);
double cos(double radians);
double atan2(double y, double x);
double tan(double radians);
double exp(double power);
double exp2(double power);
double pow(double base, double power);
double hypot(double x, double y);
double fmod(double value, double divisor);

#include "base/angle.h"

double angle_wrap(double degrees) {
  return degrees - 360 * ceil(degrees / 360 - 0.5);
}

/* Range reduction to the nearest quarter turn, and then a Taylor series by Horner's rule. It uses
 * only the four operations, which round alike on every processor, as libm's sine doesn't. */
Vec2 angle_direction(double degrees) {
  double wrapped = angle_wrap(degrees);
  double quarters = floor(wrapped / 90 + 0.5);
  double x = (wrapped - 90 * quarters) * RADIANS_PER_DEGREE;

  /* Nine terms of each Taylor series reach a double's precision within 45 degrees. */
  double sine = 1;
  double cosine = 1;
  for (int n = 16; n > 0; n -= 2) {
    sine = 1 - sine * x * x / (n * (n + 1));
    cosine = 1 - cosine * x * x / (n * (n - 1));
  }

  Vec2 direction = vec2(cosine, sine * x);
  for (int turn = ((int)quarters + 4) % 4; turn > 0; turn--)
    direction = vec2_left(direction);
  return vec2(direction.x + 0.0, direction.y + 0.0); /* adding zero turns -0 into 0 */
}

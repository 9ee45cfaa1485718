/* Precompiled for the window's sources, as io/precompiled.h is for the rest. */
#include <adwaita.h>

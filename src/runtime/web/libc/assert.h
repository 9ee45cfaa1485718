/* WebAssembly is built without assertions. */
#pragma once

#define assert(claim) ((void)0)

/* The web page's scripts do the translating. */
#pragma once

#define gettext(text) (text)

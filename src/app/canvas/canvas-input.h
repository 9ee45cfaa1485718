/* Turns the pointer, the touchpad and the keys on a canvas into editing and moves of the view. */
#pragma once

#include "app/canvas/canvas.h"

typedef struct CanvasInput CanvasInput;

/* It lives as long as the canvas. */
CanvasInput *canvas_input_attach(ProwlCanvas *canvas);
/* The editor is borrowed. It may be NULL while the canvas is hidden. */
void canvas_input_set_editor(CanvasInput *input, ProwlEditor *editor);

void canvas_input_switch_key_pointer(CanvasInput *input);

/* Where the pointer is, or where it opened the context menu. FALSE if it is off the canvas. */
gboolean canvas_input_get_pointer(const CanvasInput *input, Pointer *pointer);

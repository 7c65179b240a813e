/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The parts of a message, any of which may be hidden. */
typedef struct {
  GtkWidget *title;
  GtkWidget *scroller; /* It holds the body, which scrolls only if the message is given too little height. */
  GtkWidget *body;
  GtkWidget *buttons;
  GtkWidget *corner;
} TnMessageParts;

/* The buttons go beside the first part if that makes the message lower, and otherwise at its foot. */
void tn_message_layout_measure (
    const TnMessageParts *parts, GtkOrientation orientation, int for_size, int *minimum, int *natural);
void tn_message_layout_allocate (const TnMessageParts *parts, int width, int height);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "play/tn-session.h"

/* What the toolkit says of a page and its window. */
typedef struct {
  gboolean is_shown; /* The page is mapped, in a window that is neither minimized nor suspended. */
  gboolean has_alert;
  gboolean has_other_dialog;
} TnPageFacts;

/* Says whether the player can see a page. Pausing, autoplay and all else that cares go by it.
 *
 * Signal: changed.
 */
#define TN_TYPE_VISIBILITY (tn_visibility_get_type ())
G_DECLARE_FINAL_TYPE (TnVisibility, tn_visibility, TN, VISIBILITY, GObject)

TnVisibility *tn_visibility_new (void);
TnPageVisibility tn_visibility_get (TnVisibility *self);

/* Takes the facts and the frames from a widget from now on. Without one they can be given by hand. */
void tn_visibility_watch (TnVisibility *self, GtkWidget *page);
void tn_visibility_set_facts (TnVisibility *self, TnPageFacts facts);
void tn_visibility_note_frame (TnVisibility *self);

/* On Wayland, GTK 4.18 reports a hidden window only with its next frame, which never comes. Call this each
 * second on asking for a frame: two seconds without one mean that the page is out of view. */
void tn_visibility_expect_frame (TnVisibility *self);

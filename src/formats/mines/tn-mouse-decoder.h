/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-mouse.h"
#include "mines/tn-mines-record.h"

#define TN_USUAL_SQUARE_SIZE 16

/* RMV and EVF number the first seven in the same way. */
typedef enum {
  TN_MOUSE_UNKNOWN,
  TN_MOUSE_MOVE,
  TN_MOUSE_LEFT_DOWN,
  TN_MOUSE_LEFT_UP,
  TN_MOUSE_RIGHT_DOWN,
  TN_MOUSE_RIGHT_UP,
  TN_MOUSE_MIDDLE_DOWN,
  TN_MOUSE_MIDDLE_UP,
  TN_MOUSE_EARLY_FLAG, /* A flag that was placed before the recording began. */
  TN_MOUSE_SHIFT_LEFT_DOWN,
} TnMouseCode;

/* The time may count from any moment. The place is in pixels from the board's top left corner. */
typedef struct {
  TnMouseCode code;
  gint64 time_ms;
  gint64 x;
  gint64 y;
} TnMouseEvent;

/* Builds a record from what a reader finds in a file, by playing its events through the mouse and the rules
 * of a live game. Start from all zeros, then set the board, add its mines, lay them, and feed the events.
 * Errors leave it to the caller to say where in the file. */
typedef struct {
  TnMinesRecord *record;
  TnMinefield *field; /* NULL until the mines are laid. */
  TnMinesMouse mouse;
  char *player;
  gint64 played_at; /* In Unix seconds, or 0. */
  gboolean is_cheat;
  gboolean is_misstated; /* The file states a result that its events do not give. */

  /*< private >*/
  GArray *changes;
  int square_size;
  int n_events;
  gint64 start_ms;
  gint64 latest_ms;
} TnMouseDecoder;

gboolean
tn_mouse_decoder_set_board (TnMouseDecoder *self, int width, int height, int n_mines, GError **error);
gboolean tn_mouse_decoder_add_mine (TnMouseDecoder *self, int x, int y, GError **error);
gboolean tn_mouse_decoder_lay (TnMouseDecoder *self, GError **error);

/* Call it after setting the board, unless the size is the usual one. */
gboolean tn_mouse_decoder_set_square_size (TnMouseDecoder *self, int pixels, GError **error);

/* Events after the end of the game count toward the limit, and do nothing else. */
gboolean tn_mouse_decoder_feed (TnMouseDecoder *self, TnMouseEvent event, GError **error);

/* Flags a cell before the first event. */
gboolean tn_mouse_decoder_add_early_flag (TnMouseDecoder *self, int x, int y, GError **error);

/* Lays the mines that have been added, however many they are. */
gboolean tn_mouse_decoder_count_and_lay (TnMouseDecoder *self, GError **error);

/* Notes whether the events so far agree with a file that says the game did, or did not, reach `state`. */
void tn_mouse_decoder_check_result (TnMouseDecoder *self, TnMinesState state, gboolean is_stated);

void tn_mouse_decoder_clear (TnMouseDecoder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TnMouseDecoder, tn_mouse_decoder_clear)

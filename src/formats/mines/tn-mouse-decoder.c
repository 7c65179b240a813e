/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-mouse-decoder.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "core/tn-file.h"

gboolean
tn_mouse_decoder_set_board (TnMouseDecoder *self, int width, int height, int n_mines, GError **error)
{
  TnMinesSetup setup = { width, height, n_mines, TN_BOARD_CLASSIC };

  if (!tn_mines_setup_check (&setup, error))
    return FALSE;

  self->record = tn_mines_record_new (&setup, 0);
  self->record->standing.from_file = TRUE;
  self->record->mines = g_new0 (guint8, tn_mines_setup_count_cells (&setup));
  self->changes = g_array_new (FALSE, FALSE, sizeof (TnCellChange));
  self->square_size = TN_USUAL_SQUARE_SIZE;
  return TRUE;
}

static int
get_cell (const TnMouseDecoder *self, gint64 x, gint64 y, int square_size)
{
  const TnMinesSetup *setup = &self->record->setup;

  if (x < 0 || y < 0 || x / square_size >= setup->width || y / square_size >= setup->height)
    return TN_NO_CELL;

  return (int) (y / square_size * setup->width + x / square_size);
}

static gboolean
find_cell (const TnMouseDecoder *self, int x, int y, int *cell, GError **error)
{
  *cell = get_cell (self, x, y, 1);
  return *cell != TN_NO_CELL || tn_fail (error, _ ("Column %d, row %d is outside the board"), x + 1, y + 1);
}

gboolean
tn_mouse_decoder_add_mine (TnMouseDecoder *self, int x, int y, GError **error)
{
  int cell;

  if (!find_cell (self, x, y, &cell, error))
    return FALSE;
  if (self->record->mines[cell])
    return tn_fail (error, _ ("The mine at column %d, row %d is listed twice"), x + 1, y + 1);

  self->record->mines[cell] = 1;
  return TRUE;
}

gboolean
tn_mouse_decoder_lay (TnMouseDecoder *self, GError **error)
{
  self->field = tn_mines_record_replay (self->record, error);
  return self->field != NULL;
}

gboolean
tn_mouse_decoder_count_and_lay (TnMouseDecoder *self, GError **error)
{
  TnMinesSetup *setup = &self->record->setup;

  setup->n_mines = 0;
  for (int cell = 0; cell < tn_mines_setup_count_cells (setup); cell++)
    setup->n_mines += self->record->mines[cell];

  return tn_mouse_decoder_lay (self, error);
}

gboolean
tn_mouse_decoder_set_square_size (TnMouseDecoder *self, int pixels, GError **error)
{
  if (pixels < 1)
    return tn_fail (error, _ ("The size of a cell is given as 0 pixels"));

  self->square_size = pixels;
  return TRUE;
}

static TnMinesClick
get_click (TnMouseDecoder *self, TnMouseCode code, int cell)
{
  static const TnButton buttons[] = {
    [TN_MOUSE_LEFT_DOWN] = TN_BUTTON_LEFT,
    [TN_MOUSE_LEFT_UP] = TN_BUTTON_LEFT,
    [TN_MOUSE_RIGHT_DOWN] = TN_BUTTON_RIGHT,
    [TN_MOUSE_RIGHT_UP] = TN_BUTTON_RIGHT,
    [TN_MOUSE_MIDDLE_DOWN] = TN_BUTTON_MIDDLE,
    [TN_MOUSE_MIDDLE_UP] = TN_BUTTON_MIDDLE,
    [TN_MOUSE_SHIFT_LEFT_DOWN] = TN_BUTTON_SHIFT_LEFT,
  };

  if (code == TN_MOUSE_EARLY_FLAG) {
    gboolean is_new = cell != TN_NO_CELL && self->field->faces[cell] != TN_FACE_FLAG;

    return (TnMinesClick) { TN_MINES_FLAG, is_new ? cell : TN_NO_CELL };
  }

  if (code == TN_MOUSE_LEFT_UP || code == TN_MOUSE_RIGHT_UP || code == TN_MOUSE_MIDDLE_UP)
    return tn_mines_mouse_release (&self->mouse, self->field, buttons[code], cell);

  return tn_mines_mouse_press (&self->mouse, self->field, buttons[code], cell);
}

static void
play (TnMouseDecoder *self, TnMinesClick click)
{
  TnMinesMove move = { self->latest_ms - self->start_ms, click.cell, click.action };

  if (click.cell == TN_NO_CELL)
    return;

  g_array_append_val (self->record->moves, move);
  g_array_set_size (self->changes, 0);
  tn_minefield_play (self->field, click.action, click.cell, self->changes);
}

gboolean
tn_mouse_decoder_feed (TnMouseDecoder *self, TnMouseEvent event, GError **error)
{
  if (++self->n_events > TN_FILE_MAX_EVENTS)
    /* Translators: an event is a press, a release or a movement of the mouse. */
    return tn_fail (error,
                    ngettext ("The replay has more than %'d event", "The replay has more than %'d events",
                              TN_FILE_MAX_EVENTS),
                    TN_FILE_MAX_EVENTS);
  if (event.code == TN_MOUSE_UNKNOWN)
    /* Translators: an event is a press, a release or a movement of the mouse. */
    return tn_fail (error, _ ("This kind of event is unknown"));
  if (event.code == TN_MOUSE_MOVE || tn_minefield_is_over (self->field))
    return TRUE;

  /* The clock stays at 0 until a cell opens. */
  if (self->field->state == TN_MINES_READY)
    self->start_ms = event.time_ms;
  else if (event.time_ms < self->latest_ms)
    return tn_fail (error, _ ("The move’s time is earlier than the one before it"));

  self->latest_ms = event.time_ms;
  play (self, get_click (self, event.code, get_cell (self, event.x, event.y, self->square_size)));
  return TRUE;
}

gboolean
tn_mouse_decoder_add_early_flag (TnMouseDecoder *self, int x, int y, GError **error)
{
  int cell;

  if (!find_cell (self, x, y, &cell, error))
    return FALSE;

  play (self, get_click (self, TN_MOUSE_EARLY_FLAG, cell));
  return TRUE;
}

void
tn_mouse_decoder_check_result (TnMouseDecoder *self, TnMinesState state, gboolean is_stated)
{
  self->is_misstated |= (self->field->state == state) != is_stated;
}

void
tn_mouse_decoder_clear (TnMouseDecoder *self)
{
  g_clear_pointer (&self->record, tn_mines_record_free);
  g_clear_pointer (&self->field, tn_minefield_free);
  g_clear_pointer (&self->changes, g_array_unref);
  g_clear_pointer (&self->player, g_free);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "2048/exact/tn-exact-cache.h"
#include "2048/explain/tn-2048-review.h"
#include "2048/tn-2048-game.h"
#include "2048/tn-2048-text.h"
#include "cli/tn-cli.h"
#include "formats/tn-game-file.h"
#include "mines/explain/tn-mines-review.h"
#include "mines/tn-mines-figures.h"

/* The default VFS may start a daemon, and an operand is never a URI. */
static GFile *
get_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static TnGameFile *
load (const char *path, GError **error)
{
  g_autoptr (GFile) file = get_file (path);
  g_autofree char *name = g_filename_display_name (path);
  TnGameFile *game_file = tn_game_file_load (file, NULL, error);

  if (game_file == NULL)
    g_prefix_error (error, "%s: ", name);
  else if (game_file->warning != NULL)
    /* Translators: a file's name, then what is odd about it. */
    (void) fprintf (stderr, _ ("tilenook-cli: %s: Warning: %s\n"), g_strdelimit (name, "\r\n", ' '),
                    game_file->warning);

  return game_file;
}

static void
add_number (GString *text, const char *key, gint64 value)
{
  g_string_append_printf (text, "%s=%" G_GINT64_FORMAT "\n", key, value);
}

static void
add_result (GString *text, gboolean won, gboolean over, gint64 time_ms)
{
  g_string_append_printf (text, "result=%s\n", won ? "won" : over ? "lost" : "unfinished");
  add_number (text, "time_ms", time_ms);
}

static void
describe_mines (const TnMinesRecord *record, gboolean is_replay, GString *text)
{
  g_autoptr (TnMinefield) field = tn_mines_record_replay (record, NULL);
  TnBoardFigures figures = tn_minefield_get_figures (field);
  TnClickCounts clicks = tn_mines_record_count_clicks (record);
  int width = record->setup.width;

  add_number (text, "width", width);
  add_number (text, "height", record->setup.height);
  add_number (text, "mines", record->setup.n_mines);

  if (record->mines != NULL) {
    add_number (text, "3bv", figures.bbbv);
    add_number (text, "openings", figures.n_openings);
  }

  if (is_replay) {
    add_result (text, field->state == TN_MINES_WON, tn_minefield_is_over (field),
                tn_mines_record_get_time (record));
    add_number (text, "left", clicks.left);
    add_number (text, "right", clicks.right);
    add_number (text, "chords", clicks.chords);
    add_number (text, "3bv_solved", figures.bbbv_solved);
  }

  if (record->start != TN_NO_CELL)
    g_string_append_printf (text, "start=%d,%d\n", record->start % width, record->start / width);
}

static void
describe_2048 (const Tn2048Record *original, gboolean is_replay, GString *text)
{
  g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (tn_2048_record_copy (original), NULL);
  const Tn2048Record *record = tn_2048_game_get_record (game);
  const Tn2048Grid *grid = tn_2048_game_get_grid (game);

  add_number (text, "size", grid->size);
  g_string_append (text, "board=");
  tn_2048_grid_print (grid, text);
  g_string_append_c (text, '\n');
  add_number (text, "score", tn_2048_game_get_score (game));
  add_number (text, "top_tile", tn_2048_tile_value (tn_2048_grid_get_top_exponent (grid)));
  add_number (text, "moves", record->n_played);
  add_number (text, "undone_moves", record->moves->len - record->n_played);

  if (is_replay)
    add_result (text, record->won, !tn_2048_grid_can_move (grid), record->time_ms);
}

static gboolean
inspect (char **operands, GError **error)
{
  g_autoptr (TnGameFile) file = load (operands[0], error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (file == NULL)
    return FALSE;

  g_string_append_printf (text, "game=%s\n", file->mines != NULL ? "mines" : "2048");
  if (file->player != NULL)
    g_string_append_printf (text, "player=%s\n", file->player);

  if (file->mines != NULL)
    describe_mines (file->mines, tn_game_file_is_replay (file), text);
  else
    describe_2048 (file->tiles, tn_game_file_is_replay (file), text);

  if (file->played_at != 0)
    add_number (text, "played_at", file->played_at);
  if (tn_game_file_is_assisted (file))
    g_string_append (text, "assisted=yes\n");

  return tn_cli_write (text->str, error);
}

static gboolean
convert (char **operands, GError **error)
{
  g_autoptr (TnGameFile) file = load (operands[0], error);
  g_autoptr (GFile) target = get_file (operands[1]);
  g_autofree char *name = g_filename_display_name (operands[1]);

  if (file == NULL)
    return FALSE;
  if (tn_game_file_save (file, target, NULL, error))
    return TRUE;

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static void
review_mines (const TnMinesRecord *record, GString *text)
{
  static const char *const verdicts[] = {
    [TN_VERDICT_FORCED_GUESS] = "forced-guess",
    [TN_VERDICT_NEEDLESS_GUESS] = "needless-guess",
    [TN_VERDICT_PROVABLE_MINE] = "provable-mine",
  };
  g_autoptr (TnMinesReview) review = tn_mines_review (record, NULL, NULL);
  int width = record->setup.width;

  for (guint i = 0; i < review->risks->len; i++) {
    const TnMinesRisk *risk = &g_array_index (review->risks, TnMinesRisk, i);

    g_string_append_printf (text, "%u %s %s cell=%d,%d chance=%.4f\n", risk->move + 1,
                            verdicts[risk->verdict->kind], tn_idea_to_string (risk->verdict->hint->idea),
                            risk->cell % width, risk->cell / width, risk->verdict->chance);
  }
}

static void
review_2048 (const Tn2048Record *record, GString *text)
{
  gboolean needs_table = record->n_played > 0 && tn_exact_3x3_covers (&record->start.grid);
  g_autoptr (Tn2048Review) review =
      tn_2048_review (record, needs_table ? tn_exact_3x3_get (NULL) : NULL, NULL, NULL);

  for (guint i = 0; i < review->marks->len; i++) {
    guint move = g_array_index (review->marks, guint, i);
    Tn2048Explanation explanation;

    tn_2048_review_explain (review, move, &explanation);
    g_string_append_printf (text, "%u %s %s played=%s better=%s drop=%.4f%s\n", move + 1,
                            tn_2048_verdict_to_string (review->moves[move].verdict),
                            tn_2048_fact_to_string (explanation.reason.kind),
                            tn_direction_to_string (explanation.played),
                            tn_direction_to_string (explanation.advice.best), review->moves[move].drop,
                            (int) move == review->turning_point ? " turning-point" : "");
  }
}

static gboolean
review_file (char **operands, GError **error)
{
  g_autoptr (TnGameFile) file = load (operands[0], error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (file == NULL)
    return FALSE;

  if (file->mines != NULL)
    review_mines (file->mines, text);
  else
    review_2048 (file->tiles, text);

  return tn_cli_write (text->str, error);
}

const TnCommand tn_command_review = {
  .name = "review",
  .operands = "FILE",
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Print a line for each move that the review of a replay marks"),
  .run = review_file,
};

const TnCommand tn_command_inspect = {
  .name = "inspect",
  .operands = "FILE",
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Print the figures of a board or a replay, as lines of “key=value”"),
  .run = inspect,
};

const TnCommand tn_command_convert = {
  .name = "convert",
  .operands = "IN OUT",
  .min_operands = 2,
  .max_operands = 2,
  .summary = N_ ("Write a board or a replay again, as .tilenook, .rawvf or .mine"),
  .run = convert,
};

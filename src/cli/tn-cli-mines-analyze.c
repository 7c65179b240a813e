/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <locale.h>

#include "cli/tn-cli.h"
#include "cli/tn-line-reader.h"
#include "core/tn-error.h"
#include "formats/mines/tn-mine-text.h"
#include "mines/explain/tn-mines-hint.h"

/* Above this, six digits could round a chance to 1. */
#define NEARLY_CERTAIN 0.99999

static gboolean wants_reasons;
static gboolean wants_proofs;

static const GOptionEntry options[] = {
  /* Translators: help for an option that gives the reason for a move. */
  { "explain", 0, 0, G_OPTION_ARG_NONE, &wants_reasons, N_ ("Say why, on a line after the move"), NULL },
  { "proof", 0, 0, G_OPTION_ARG_NONE, &wants_proofs, N_ ("Prove the move, on a line for each step"), NULL },
  G_OPTION_ENTRY_NULL,
};

static void
print_cited (const char *label, const GArray *cells, int width, GString *answer)
{
  if (cells->len == 0)
    return;

  g_string_append_printf (answer, " [%s", label);
  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (answer, " %d,%d", g_array_index (cells, int, i) % width,
                            g_array_index (cells, int, i) / width);
  g_string_append_c (answer, ']');
}

static GArray *
add_sources (GArray *cells, const GArray *clues)
{
  for (guint i = 0; i < clues->len; i++)
    g_array_append_val (cells, g_array_index (clues, TnClue, i).source);

  return cells;
}

static void
print_reason (const TnMinesHint *hint, int width, GString *answer)
{
  g_string_append_printf (answer, "why %s", hint->sentence);
  print_cited ("marked", hint->cells, width, answer);

  if (hint->proofs->len > 0) {
    const TnProof *proof = tn_proofs_get_last (hint->proofs);
    g_autoptr (GArray) numbers = add_sources (add_sources (tn_cells_new (), proof->plus), proof->minus);

    print_cited ("outlined", numbers, width, answer);
    print_cited ("mines", proof->known, width, answer);
  }

  g_string_append_c (answer, '\n');
}

static void
print_field (const char *name, gboolean has_counter, const GArray *cells, int width, GString *answer)
{
  g_string_append_printf (answer, " %s=%s", name, has_counter ? "counter" : "");
  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (answer, "%s%d,%d", i > 0 || has_counter ? ";" : "",
                            g_array_index (cells, int, i) % width, g_array_index (cells, int, i) / width);
}

static void
print_proof (const TnProof *proof, int width, GString *answer)
{
  g_autoptr (GArray) plus = add_sources (tn_cells_new (), proof->plus);
  g_autoptr (GArray) minus = add_sources (tn_cells_new (), proof->minus);

  g_string_append_printf (answer, "proof %s", tn_idea_to_string (proof->idea));
  if (proof->idea != TN_IDEA_CHAIN) {
    print_field ("plus", proof->counter > 0, plus, width, answer);
    print_field ("minus", proof->counter < 0, minus, width, answer);
    print_field ("known", FALSE, proof->known, width, answer);
    print_field ("safe", FALSE, proof->safe, width, answer);
    print_field ("mines", FALSE, proof->mines, width, answer);
  }
  g_string_append_c (answer, '\n');
}

static void
print_proofs (const TnMinesHint *hint, int width, GString *answer)
{
  if (hint->kind == TN_HINT_GUESS)
    g_string_append (answer, "proof guess\n");

  for (guint i = 0; i < hint->proofs->len; i++) {
    const TnProof *proof = hint->proofs->pdata[i];

    print_proof (proof, width, answer);
    if (proof->sequel != NULL && !tn_cells_contain (proof->safe, hint->cell))
      print_proof (proof->sequel, width, answer);
  }
}

static void
print_move (const TnMinesHint *hint, int width, GString *answer)
{
  if (hint == NULL) {
    g_string_append (answer, "move none\n");
    if (wants_reasons)
      g_string_append (answer, "why Only mines are left.\n");
    return;
  }

  g_string_append_printf (answer, "move %d %d\n", hint->cell % width, hint->cell / width);
  if (wants_reasons)
    print_reason (hint, width, answer);
  if (wants_proofs)
    print_proofs (hint, width, answer);
}

static void
print_chance (double chance, GString *answer)
{
  if (chance == TN_CHANCE_OPEN)
    g_string_append_c (answer, '-');
  else if (chance == 0 || chance == 1)
    g_string_append_c (answer, chance == 1 ? '1' : '0');
  else
    g_string_append_printf (answer, "%#.*g", chance > NEARLY_CERTAIN ? 17 : 6, chance);
}

/* Scripts read the answers, and a translation would write the sentence's percentage its own way. */
static TnMinesHint *
explain_in_english (const TnMinesPosition *position, const TnMinesOdds *odds)
{
  locale_t plain = newlocale (LC_ALL_MASK, "C", NULL);
  locale_t previous = uselocale (plain);
  TnMinesHint *hint = tn_mines_explain_move (position, odds, TN_NO_CELL, NULL);

  uselocale (previous);
  freelocale (plain);
  return hint;
}

static gboolean
analyze (const TnMineText *text, GString *answer, GError **error)
{
  g_autoptr (TnMinesPosition) position = tn_mines_position_new (&text->setup, text->faces);
  int n_cells = tn_mines_setup_count_cells (&position->setup);
  g_autoptr (TnMinesOdds) odds = NULL;
  g_autoptr (TnMinesHint) hint = NULL;

  for (int cell = 0; cell < n_cells; cell++)
    if (!tn_face_is_open (position->faces[cell]))
      position->faces[cell] = TN_FACE_COVERED;

  odds = tn_mines_solve (position, error);
  if (odds == NULL)
    return FALSE;

  hint = explain_in_english (position, odds);
  print_move (hint, position->setup.width, answer);
  if (odds->approximate)
    g_string_append (answer, "approximate\n");

  for (int cell = 0; cell < n_cells; cell++) {
    print_chance (odds->chances[cell], answer);
    g_string_append_c (answer, (cell + 1) % position->setup.width == 0 ? '\n' : ' ');
  }

  g_string_append_c (answer, '\n');
  return TRUE;
}

/* Returns FALSE at the end, and on an error. `place` is the line to blame: the header, once all is read. */
static gboolean
read_position (TnLineReader *reader, TnMineText *text, guint64 *place, GError **error)
{
  guint64 header = 0;

  do {
    g_autofree char *line = tn_line_reader_next (reader, error);

    *place = reader->number;
    if (line == NULL && *error == NULL)
      tn_mine_text_check_end (text, error);
    if (line == NULL || !tn_mine_text_read_line (text, line, error))
      return FALSE;
    if (header == 0)
      header = *place;
  } while (text->n_rows_left > 0);

  *place = header;
  return TRUE;
}

static gboolean
run (char **operands, GError **error)
{
  const char *path = g_strcmp0 (operands[0], "-") != 0 ? operands[0] : NULL;
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;
  g_auto (TnLineReader) reader = { 0 };
  g_autoptr (GString) answer = g_string_new (NULL);
  g_auto (TnMineText) text = { 0 };
  GError *input_error = NULL;
  guint64 place = 0;

  if (!tn_line_reader_open (&reader, path, error))
    return FALSE;

  while (read_position (&reader, &text, &place, &input_error) &&
         analyze (&text, g_string_truncate (answer, 0), &input_error))
    if (!tn_cli_write (answer->str, error))
      return FALSE;

  if (input_error == NULL)
    return TRUE;

  return tn_cli_fail_at_line (error, input_error, name, place);
}

const TnCommand tn_command_mines_analyze = {
  .name = "mines analyze",
  .operands = "[FILE]",
  .max_operands = 1,
  .summary = N_ ("Answer each .mine position with a move and every cell’s chance of a mine"),
  .options = options,
  .run = run,
};

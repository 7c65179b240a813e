/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tn-fuzz-readers.h"

#include <string.h>

#include "2048/tn-2048-game.h"
#include "formats/mines/tn-mines-format.h"
#include "formats/tn-2048-files.h"
#include "formats/tn-tilenook.h"
#include "history/tn-gnome-import.h"
#include "support/tn-test-files.h"
#include "support/tn-test-samples.h"

#define N_TILENOOK_SEEDS 12

static void
check_message (const char *message)
{
  g_assert_true (message != NULL && *message != '\0' && g_utf8_validate (message, -1, NULL));
}

static gboolean
check_refusal (const GError *error)
{
  check_message (error != NULL ? error->message : NULL);
  return FALSE;
}

/* RAWVF may refuse a game, but what it writes must end in the same position. */
static void
check_rawvf (const TnGameFile *file, const TnMinefield *field)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = tn_game_file_print (file, "game.rawvf", &error);
  g_autoptr (TnGameFile) copy = NULL;
  g_autoptr (TnMinefield) copied_field = NULL;
  int n_cells = tn_mines_setup_count_cells (&field->setup);

  if (bytes == NULL) {
    check_refusal (error);
    return;
  }

  copy = tn_game_file_parse (bytes, NULL, &error);
  if (copy == NULL)
    g_error ("%s", error->message);

  copied_field = tn_mines_record_replay (copy->mines, NULL);
  g_assert_cmpmem (field->faces, n_cells, copied_field->faces,
                   tn_mines_setup_count_cells (&copy->mines->setup));
}

static void
check_mines (TnMinesRecord *record, const char *player)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnMinefield) field = tn_mines_record_replay (record, &error);
  g_autoptr (TnGameFile) file = tn_game_file_new_mines (record, player);

  if (field == NULL)
    g_error ("%s", error->message);

  file->mines->standing.from_file = TRUE;
  tn_test_assert_round_trip (file);
  check_rawvf (file, field);
}

static void
check_2048 (const Tn2048Record *record, const char *player)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Tn2048Game) game = tn_2048_game_new_from_record (tn_2048_record_copy (record), &error);
  g_autoptr (TnGameFile) file = tn_game_file_new_2048 (record, player);

  if (game == NULL)
    g_error ("%s", error->message);

  file->tiles->standing.from_file = TRUE;
  tn_test_assert_round_trip (file);
}

static gboolean
check_file (const TnGameFile *file, const GError *error)
{
  if (file == NULL)
    return check_refusal (error);

  if (file->mines != NULL)
    check_mines (file->mines, file->player);
  else
    check_2048 (file->tiles, file->player);

  return TRUE;
}

static gboolean
read_tilenook (const TnFuzzReader *self, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = tn_tilenook_parse (bytes, &error);

  return check_file (file, error);
}

static gboolean
read_any (const TnFuzzReader *self, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = tn_game_file_parse (bytes, NULL, &error);

  return check_file (file, error);
}

static gboolean
read_mines_format (const TnFuzzReader *self, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = tn_mines_format_read (self->format, bytes, &error);

  if (file != NULL) {
    g_assert_nonnull (file->mines->mines);
    g_assert_true (file->player == NULL || g_utf8_validate (file->player, -1, NULL));
  }

  return check_file (file, error);
}

static gboolean
read_vrs (const TnFuzzReader *self, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = tn_vrs_parse (bytes, &error);

  return check_file (file, error);
}

static gboolean
read_pasted (const TnFuzzReader *self, GBytes *bytes)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) file = tn_game_file_parse_pasted (text->str, &error);

  return check_file (file, error);
}

static gboolean
read_gnome (const TnFuzzReader *self, GBytes *bytes)
{
  g_autoptr (TnImportList) list = tn_import_list_new ();

  tn_gnome_import_parse (list, self->file_name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 0);
  g_assert_cmpuint (list->imports->len + list->n_skipped, >, 0);

  for (guint i = 0; i < list->skips->len; i++)
    check_message (g_array_index (list->skips, TnImportSkip, i).reason);

  for (guint i = 0; i < list->imports->len; i++) {
    const TnImport *import = &g_array_index (list->imports, TnImport, i);

    if (import->game != NULL)
      check_2048 (tn_2048_game_get_record (TN_2048_GAME (import->game)), NULL);
    else
      g_assert_true (tn_summary_is_sane (&import->summary));
  }

  return list->n_skipped == 0;
}

static GPtrArray *
new_seeds (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
}

static GPtrArray *
make_tilenook_seeds (const TnFuzzReader *self)
{
  GPtrArray *seeds = new_seeds ();

  for (guint64 i = 0; i < N_TILENOOK_SEEDS; i++) {
    g_autoptr (TnGameFile) file = tn_test_make_game_file (i);

    g_ptr_array_add (seeds, tn_game_file_print (file, "seed.tilenook", NULL));
  }

  return seeds;
}

static GPtrArray *
make_mines_format_seeds (const TnFuzzReader *self)
{
  return tn_test_make_samples (self->format);
}

static GPtrArray *
make_all_seeds (const TnFuzzReader *self)
{
  GPtrArray *seeds = make_tilenook_seeds (self);

  for (TnMinesFormat format = 0; format < TN_N_MINES_FORMATS; format++)
    g_ptr_array_extend_and_steal (seeds, tn_test_make_samples (format));

  return seeds;
}

static GPtrArray *
make_given_seed (const TnFuzzReader *self)
{
  GPtrArray *seeds = new_seeds ();

  g_ptr_array_add (seeds, g_bytes_new_static (self->seed, strlen (self->seed)));
  return seeds;
}

const TnFuzzReader tn_fuzz_readers[] = {
  { "tilenook", make_tilenook_seeds, read_tilenook },
  { "rawvf", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_RAWVF },
  { "avf", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_AVF },
  { "rmv", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_RMV },
  { "evf", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_EVF },
  { "mvf", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_MVF },
  { "mbf", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_MBF },
  { "mine", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_MINE },
  { "tatham", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_TATHAM },
  { "base32", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_BASE32 },
  { "mbf-hex", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_MBF_HEX },
  { "rows", make_mines_format_seeds, read_mines_format, TN_MINES_FORMAT_ROWS },
  { "vrs", make_given_seed, read_vrs, .seed = TN_TEST_SAMPLE_VRS },
  { "paste", make_given_seed, read_pasted, .seed = "Try this:\n```\n2, 4, .\n0, 16, 0\n0, 0, 8\n```" },
  { "detect", make_all_seeds, read_any },
  { "gnome-scores", make_given_seed, read_gnome, .file_name = "16-16-40",
    .seed = "95 1700000000 Zoë\n120#note 1700000100\n95 1700000000 Zoë\n" },
  { "gnome-history", make_given_seed, read_gnome, .file_name = "history",
    .seed = "2015-03-02T18:04:11+0100 8 8 10 31\n2016-12-31T23:59:59Z 30 16 99 400\n" },
  { "gnome-saved", make_given_seed, read_gnome, .file_name = "grid4",
    .seed = "4 4\n2 4 0 0\n0 1024 0 0\n0 0 8 0\n0 0 0 2\n9236\n" },
  { NULL },
};

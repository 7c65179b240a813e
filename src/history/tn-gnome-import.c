/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-gnome-import.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "formats/tn-game-file.h"
#include "formats/tn-gnome-saved.h"
#include "mines/tn-mines-setup.h"
#include "store/tn-codec.h"

/* Found anywhere in a name, so that "8-8-10 (copy).txt" will do, but not inside a date such as 2024-06-10. */
#define MINES_NAME "(?<![0-9])(?<![0-9]-)([0-9]{1,3})-([0-9]{1,3})-([0-9]{1,5})(?![0-9])"
#define TILES_NAME "grid([0-9])(?![0-9])"
#define HISTORY_LINE "^[0-9]{4}-[0-9]{2}-[0-9]{2}T"

typedef gboolean (*ParseLineFunc) (char *line, TnSummary *summary, GError **error);

typedef struct {
  TnImportList *list;
  const char *name;
  TnText *text;
} Source;

/* Fills `numbers` with the pattern's groups. */
static gboolean
match_numbers (const char *pattern, const char *name, int *numbers)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, name, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;

  for (int i = 0; i < g_regex_get_capture_count (regex); i++) {
    g_autofree char *digits = g_match_info_fetch (match, i + 1);

    numbers[i] = (int) g_ascii_strtoll (digits, NULL, 10);
  }
  return TRUE;
}

static gboolean
find_group (const char *name, TnGroup *group)
{
  int n[3] = { 0 };

  if (match_numbers (TILES_NAME, name, n))
    *group = (TnGroup) { TN_GAME_2048, n[0], n[0], 0, 0, TN_CATEGORY_IMPORTED };
  else if (match_numbers (MINES_NAME, name, n))
    *group = (TnGroup) { TN_GAME_MINES, n[0], n[1], n[2], TN_BOARD_CLASSIC, TN_CATEGORY_IMPORTED };
  else
    return FALSE;

  return TRUE;
}

gboolean
tn_gnome_import_knows_name (const char *name)
{
  TnGroup group;

  return find_group (name, &group) ||
         g_regex_match_simple ("^(saved|history)", name, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

static gboolean
check_group (const TnGroup *group, GError **error)
{
  TnMinesSetup setup = { group->width, group->height, group->n_mines, group->kind };
  Tn2048Position position = { .grid = { .size = group->width, .cells = { 1 } } };

  return group->type == TN_GAME_MINES ? tn_mines_setup_check (&setup, error)
                                      : tn_2048_position_check (&position, error);
}

static gboolean
parse_result (const char *word, TnSummary *summary, GError **error)
{
  gboolean is_time = summary->group.type == TN_GAME_MINES;
  gint64 value;

  if (!g_ascii_string_to_signed (word, 10, 0, G_MAXUINT32, &value, NULL))
    return tn_fail (error, "%s",
                    is_time ? _ ("The time is not a possible number of whole seconds")
                            : _ ("The score is not a possible number of points"));

  if (is_time) {
    summary->time_ms = value * 1000;
    summary->outcome = TN_OUTCOME_WON;
  } else {
    summary->score = value;
  }
  return TRUE;
}

/* <value>[#<note>] <Unix seconds> [<player>] */
static gboolean
parse_score_line (char *line, TnSummary *summary, GError **error)
{
  char *value = tn_text_cut_word (&line);

  value[strcspn (value, "#")] = '\0';
  if (!parse_result (value, summary, error))
    return FALSE;
  if (!g_ascii_string_to_signed (tn_text_cut_word (&line), 10, G_MININT64, G_MAXINT64, &summary->played_at,
                                 NULL))
    return tn_fail (error, _ ("The date is missing, or is not a number of seconds since 1970"));

  if (g_utf8_strlen (line, -1) > TN_MAX_PLAYER_LENGTH)
    *g_utf8_offset_to_pointer (line, TN_MAX_PLAYER_LENGTH) = '\0';
  summary->player = *line != '\0' ? line : NULL;
  return TRUE;
}

/* <ISO 8601 date> <width> <height> <mines> <seconds> */
static gboolean
parse_history_line (char *line, TnSummary *summary, GError **error)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (tn_text_cut_word (&line), utc);
  int *board[] = { &summary->group.width, &summary->group.height, &summary->group.n_mines };

  if (date == NULL)
    return tn_fail (error, _ ("The line does not start with a date such as 2015-03-02T18:04:11+0100"));
  summary->played_at = g_date_time_to_unix (date);

  for (gsize i = 0; i < G_N_ELEMENTS (board); i++) {
    gint64 number;

    if (!g_ascii_string_to_signed (tn_text_cut_word (&line), 10, 0, G_MAXINT, &number, NULL))
      return tn_fail (error, _ ("The date is not followed by a width, a height and a number of mines"));
    *board[i] = (int) number;
  }

  return check_group (&summary->group, error) && parse_result (line, summary, error);
}

/* The key leaves out the player: the old history has none, and GNOME Mines adds one on converting it. */
static void
add_score (TnImportList *list, GHashTable *counts, const TnSummary *summary)
{
  const TnGroup *group = &summary->group;
  char *entry =
      g_strdup_printf ("%s:%d-%d-%d:%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT,
                       group->type == TN_GAME_MINES ? "gnome-mines" : "gnome-2048", group->width,
                       group->height, group->n_mines, summary->played_at, summary->time_ms + summary->score);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, entry)) + 1;
  g_autofree char *key = g_strdup_printf ("%s:%u", entry, count);

  g_hash_table_insert (counts, entry, GUINT_TO_POINTER (count));
  tn_import_list_add (list, key, summary, NULL);
}

static void
skip_line (const Source *source, const char *reason)
{
  tn_import_list_skip (source->list, source->name, tn_text_get_line_number (source->text), reason);
}

static void
parse_scores (const Source *source, char *line, ParseLineFunc parse_line, const TnGroup *group)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_bad = 0;

  for (; line != NULL; line = tn_text_next_line (source->text)) {
    TnSummary summary = { .group = *group, .over = TRUE, .counted = TRUE, .first_help = TN_NO_HELP };
    g_autoptr (GError) error = NULL;

    if (source->list->imports->len + n_bad >= TN_IMPORT_MAX_ENTRIES) {
      skip_line (source, _ ("There is too much to import at once, so the rest of the file was left out"));
      return;
    }

    if (parse_line (line, &summary, &error) && tn_summary_is_sane (&summary)) {
      add_score (source->list, counts, &summary);
    } else {
      skip_line (source, error != NULL ? error->message : _ ("The date is before 1970 or after 9999"));
      n_bad++;
    }
  }
}

static void
parse_saved (const Source *source, const char *header, gint64 modified_at)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Tn2048Game) game = tn_gnome_saved_parse (header, source->text, &error);
  TnSummary summary;
  g_autofree char *key = NULL;

  if (game == NULL) {
    skip_line (source, error->message);
    return;
  }

  summary = tn_codec_summarize (TN_GAME (game), TRUE);
  summary.played_at = CLAMP (modified_at, 0, (gint64) G_MAXUINT32);
  key = tn_gnome_saved_make_key (tn_2048_game_get_grid (game));
  tn_import_list_add (source->list, key, &summary, game);
}

/* Returns FALSE if the file as a whole is of no use. */
static gboolean
parse_source (const Source *source, gint64 modified_at, GError **error)
{
  char *line = tn_text_next_line (source->text);
  TnGroup group = { .type = TN_GAME_MINES, .kind = TN_BOARD_CLASSIC, .category = TN_CATEGORY_IMPORTED };
  TnSummary trial = { .group = group };
  gboolean is_history;

  if (line == NULL)
    return tn_fail (error, _ ("The file is empty"));

  if (tn_gnome_saved_is_header (line)) {
    parse_saved (source, line, modified_at);
    return TRUE;
  }

  is_history = g_regex_match_simple (HISTORY_LINE, line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  if (!is_history && find_group (source->name, &group)) {
    if (!check_group (&group, error))
      return FALSE;
    parse_scores (source, line, parse_score_line, &group);
  } else if (is_history || g_ascii_strcasecmp (source->name, "history") == 0) {
    parse_scores (source, line, parse_history_line, &group);
  } else if (parse_score_line (line, &trial, NULL)) {
    return tn_fail (
        error,
        /* Translators: “16-16-40” and “grid4” are file names. Keep them. */
        _ ("Only a score file’s name tells its board. Give it back its name, such as “16-16-40” or “grid4”"));
  } else {
    return tn_fail (error, _ ("This is not a score file or a saved game of GNOME Mines or GNOME 2048"));
  }

  return TRUE;
}

void
tn_gnome_import_parse (TnImportList *list, const char *name, const void *data, gsize size, gint64 modified_at)
{
  g_autoptr (TnText) text = tn_text_new (data, size);
  g_autoptr (GError) error = NULL;
  Source source = { list, name, text };

  if (!parse_source (&source, modified_at, &error))
    tn_import_list_skip (list, name, 0, error->message);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/tn-settings.h"

#include <glib/gi18n.h>

#include "2048/tn-2048-grid.h"
#include "config.h"
#include "core/tn-error.h"

GSettings *
tn_settings_open (GError **error)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, TN_APP_ID, TRUE) : NULL;

  if (schema == NULL) {
    /* Translators: %s is a folder. */
    tn_fail (error, _ ("The settings schema is missing from %s; please install Tilenook again"), SCHEMADIR);
    return NULL;
  }

  return g_settings_new_full (schema, NULL, NULL);
}

TnMinesSetup
tn_settings_get_custom_setup (GSettings *settings)
{
  return tn_mines_setup_custom (g_settings_get_int (settings, "mines-custom-width"),
                                g_settings_get_int (settings, "mines-custom-height"),
                                g_settings_get_int (settings, "mines-custom-mines"),
                                g_settings_get_enum (settings, "mines-board-kind"));
}

TnMinesSetup
tn_settings_get_mines_setup (GSettings *settings)
{
  TnDifficulty difficulty = g_settings_get_enum (settings, "mines-difficulty");

  if (difficulty == TN_DIFFICULTY_CUSTOM)
    return tn_settings_get_custom_setup (settings);

  return tn_mines_setup_for_difficulty (difficulty, g_settings_get_enum (settings, "mines-board-kind"));
}

/* A GSettings can't leave delayed mode, so a batch of changes goes through a second one. */
static GSettings *
begin_batch (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;
  GSettings *batch;

  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);
  batch = g_settings_new_full (schema, backend, NULL);
  g_settings_delay (batch);
  return batch;
}

void
tn_settings_set_mines_setup (GSettings *settings, const TnMinesSetup *setup, gboolean as_custom)
{
  g_autoptr (GSettings) batch = begin_batch (settings);
  TnDifficulty difficulty = as_custom ? TN_DIFFICULTY_CUSTOM : tn_mines_setup_get_difficulty (setup);

  g_settings_set_enum (batch, "mines-difficulty", (int) difficulty);
  g_settings_set_enum (batch, "mines-board-kind", (int) setup->kind);
  if (difficulty == TN_DIFFICULTY_CUSTOM) {
    g_settings_set_int (batch, "mines-custom-width", setup->width);
    g_settings_set_int (batch, "mines-custom-height", setup->height);
    g_settings_set_int (batch, "mines-custom-mines", setup->n_mines);
  }
  g_settings_apply (batch);
}

TnBoardKind
tn_settings_get_ordinary_kind (GSettings *settings)
{
  return g_settings_get_enum (settings, "mines-ordinary-kind") == TN_BOARD_CLASSIC ? TN_BOARD_CLASSIC
                                                                                   : TN_BOARD_OPENING;
}

void
tn_settings_remember_ordinary_kind (GSettings *settings)
{
  TnBoardKind kind = g_settings_get_enum (settings, "mines-board-kind");

  if (kind != TN_BOARD_NO_GUESS && kind != tn_settings_get_ordinary_kind (settings))
    g_settings_set_enum (settings, "mines-ordinary-kind", (int) kind);
}

int
tn_settings_get_2048_size (GSettings *settings)
{
  int size = g_settings_get_int (settings, "tiles-size");

  return CLAMP (size, TN_2048_MIN_SIZE, TN_2048_MAX_SIZE);
}

static gint64
get_best (GSettings *settings, const char *key, const char *board)
{
  g_autoptr (GVariant) bests = g_settings_get_value (settings, key);
  gint64 best;

  return g_variant_lookup (bests, board, "x", &best) && best >= 0 ? best : TN_NO_BEST;
}

static void
set_best (GSettings *settings, const char *key, const char *board, gint64 best)
{
  g_autoptr (GVariant) bests = g_settings_get_value (settings, key);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other_board;
  gint64 other_best;

  g_variant_builder_init (&builder, g_variant_get_type (bests));
  g_variant_iter_init (&iter, bests);
  while (g_variant_iter_next (&iter, "{&sx}", &other_board, &other_best))
    if (!g_str_equal (other_board, board))
      g_variant_builder_add (&builder, "{sx}", other_board, other_best);
  g_variant_builder_add (&builder, "{sx}", board, best);

  g_settings_set_value (settings, key, g_variant_builder_end (&builder));
}

static char *
name_mines_board (const TnMinesSetup *setup)
{
  return g_strdup_printf ("%dx%d/%d/%s", setup->width, setup->height, setup->n_mines,
                          tn_board_kind_to_string (setup->kind));
}

static char *
name_2048_board (int size)
{
  return g_strdup_printf ("%dx%d", size, size);
}

gint64
tn_settings_get_best_time (GSettings *settings, const TnMinesSetup *setup)
{
  g_autofree char *board = name_mines_board (setup);

  return get_best (settings, "mines-best-times", board);
}

void
tn_settings_set_best_time (GSettings *settings, const TnMinesSetup *setup, gint64 time_ms)
{
  g_autofree char *board = name_mines_board (setup);

  set_best (settings, "mines-best-times", board, time_ms);
}

gint64
tn_settings_get_best_score (GSettings *settings, int size)
{
  g_autofree char *board = name_2048_board (size);
  gint64 best = get_best (settings, "tiles-best-scores", board);

  return MAX (best, 0);
}

void
tn_settings_set_best_score (GSettings *settings, int size, gint64 score)
{
  g_autofree char *board = name_2048_board (size);

  set_best (settings, "tiles-best-scores", board, score);
}

double
tn_settings_get_zoom (GSettings *settings, const TnMinesSetup *setup)
{
  g_autoptr (GVariant) zooms = g_settings_get_value (settings, "mines-zoom");
  g_autofree char *board = g_strdup_printf ("%dx%d", setup->width, setup->height);
  double zoom;

  return g_variant_lookup (zooms, board, "d", &zoom) && zoom > 0 ? zoom : 0;
}

void
tn_settings_set_zoom (GSettings *settings, const TnMinesSetup *setup, double zoom)
{
  g_autoptr (GVariant) old = g_settings_get_value (settings, "mines-zoom");
  g_autofree char *board = g_strdup_printf ("%dx%d", setup->width, setup->height);
  GVariantDict zooms;

  g_variant_dict_init (&zooms, old);
  if (zoom > 0)
    g_variant_dict_insert (&zooms, board, "d", zoom);
  else
    g_variant_dict_remove (&zooms, board);
  g_settings_set_value (settings, "mines-zoom", g_variant_dict_end (&zooms));
}

void
tn_settings_clear_bests (GSettings *settings, TnGameType type)
{
  g_settings_reset (settings, type == TN_GAME_MINES ? "mines-best-times" : "tiles-best-scores");
}

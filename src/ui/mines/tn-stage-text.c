/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-stage-text.h"

#include <glib/gi18n.h>

#include "mines/explain/tn-proof.h"
#include "ui/mines/tn-mines-palette.h"

/* A longer list is more than a listener can hold. */
#define MOST_PLACES_SPOKEN 4

#define NARROW_NO_BREAK_SPACE "\u202f"

static void
append_escaped (GString *markup, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (markup, escaped);
}

/* White on the light style's colours can be read in either style, so the markup outlasts a change of style.
 */
static void
append_badge (GString *markup, char digit, TnRoles roles)
{
  const TnMinesPalette *palette = tn_mines_palette_get (FALSE);
  gboolean is_boxed = roles & TN_ROLE_BOXED;

  g_string_append_printf (markup,
                          "<span weight='bold' color='#%06x' alpha='100%%' background='#%06x' "
                          "bgalpha='100%%' allow_breaks='false'>" NARROW_NO_BREAK_SPACE
                          "%s" NARROW_NO_BREAK_SPACE "%c" NARROW_NO_BREAK_SPACE "</span>",
                          palette->on_accent, is_boxed ? palette->boxed : palette->circled,
                          is_boxed ? "■" : "●", digit);
}

char *
tn_stage_to_markup (const TnHintStage *stage)
{
  GString *markup = g_string_new (NULL);
  const char *text = stage->text->str;
  guint done = 0;

  for (guint i = 0; i < stage->mentions->len; i++) {
    const TnMention *mention = &g_array_index (stage->mentions, TnMention, i);

    append_escaped (markup, text + done, mention->offset - done);
    append_badge (markup, text[mention->offset], tn_hint_stage_get_roles (stage, mention->cell));
    done = mention->offset + 1;
  }

  append_escaped (markup, text + done, -1);
  return g_string_free_and_steal (markup);
}

typedef struct {
  const TnHintStage *stage;
  const TnMinefield *field;
  const TnMinesViewport *viewport;
  GString *speech;
  GHashTable *placed; /* The numbers whose places have been spoken. */
} Speaker;

static void
speak_cell (Speaker *self, int cell)
{
  TnPlace place = tn_mines_viewport_get_place (self->viewport, cell);

  if (tn_hint_stage_get_roles (self->stage, cell) & TN_ROLES_OF_NUMBERS)
    /* Translators: spoken for a number on the board, as in “The 2 at row 3, column 7 needs one mine.” */
    g_string_append_printf (self->speech, _ ("%d at row %d, column %d"), self->field->faces[cell],
                            place.row + 1, place.column + 1);
  else
    /* Translators: spoken for a cell, as in “Safe: row 3, column 7.” */
    g_string_append_printf (self->speech, _ ("row %d, column %d"), place.row + 1, place.column + 1);
}

static void
speak_sentences (Speaker *self)
{
  const char *text = self->stage->text->str;
  guint done = 0;

  for (guint i = 0; i < self->stage->mentions->len; i++) {
    const TnMention *mention = &g_array_index (self->stage->mentions, TnMention, i);

    g_string_append_len (self->speech, text + done, mention->offset - done);
    speak_cell (self, mention->cell);
    g_hash_table_add (self->placed, GINT_TO_POINTER (mention->cell));
    done = mention->offset + 1;
  }

  g_string_append (self->speech, text + done);
}

static void
speak_role (Speaker *self, TnRoles role, const char *heading)
{
  int most = role & TN_ROLES_OF_NUMBERS ? TN_MOST_CLUES_IN_SUM : MOST_PLACES_SPOKEN;
  int n_cells = 0;

  for (guint i = 0; i < self->stage->roles->len; i++) {
    const TnCellRole *highlight = &g_array_index (self->stage->roles, TnCellRole, i);

    if (highlight->role != role || g_hash_table_contains (self->placed, GINT_TO_POINTER (highlight->cell)) ||
        n_cells++ >= most)
      continue;

    if (n_cells == 1)
      g_string_append_printf (self->speech, "\n%s ", heading);
    else
      g_string_append (self->speech, "; ");
    speak_cell (self, highlight->cell);
  }

  n_cells -= most;
  if (n_cells > 0)
    /* Translators: ends a spoken list of cells. */
    g_string_append_printf (self->speech, ngettext ("; and %'d more", "; and %'d more", n_cells), n_cells);
}

char *
tn_stage_to_speech (const TnHintStage *stage, const TnMinefield *field, const TnMinesViewport *viewport)
{
  static const struct {
    TnRoles role;
    const char *heading;
  } lists[] = {
    /* Translators: this and the next eight are spoken before a list of cells that a hint highlights. */
    { TN_ROLE_CIRCLED, N_ ("Circled:") },
    { TN_ROLE_BOXED, N_ ("Boxed:") },
    { TN_ROLE_SHADED, N_ ("Shaded:") },
    { TN_ROLE_SUPPOSED_MINE, N_ ("Supposed mines:") },
    { TN_ROLE_SUPPOSED_SAFE, N_ ("Supposed safe:") },
    { TN_ROLE_WRONG_FLAG, N_ ("Wrong flag:") },
    { TN_ROLE_MINE, N_ ("Mine:") },
    { TN_ROLE_SAFE, N_ ("Safe:") },
    { TN_ROLE_GUESS, N_ ("Marked:") },
  };
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  Speaker self = { stage, field, viewport, g_string_new (NULL), placed };

  speak_sentences (&self);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    speak_role (&self, lists[i].role, _ (lists[i].heading));

  return g_string_free_and_steal (self.speech);
}

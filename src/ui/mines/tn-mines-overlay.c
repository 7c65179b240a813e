/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-overlay.h"

#include <math.h>

/* The hinted cell outweighs any proof. */
#define HINTED_CELL_WEIGHT 1000

typedef enum {
  ROLE_NONE,
  ROLE_NUMBER,
  ROLE_KNOWN_MINE,
  ROLE_MARKED,
} Role;

static void
give_role (TnMinesOverlay *overlay, const TnHintStage *stage, TnRoles roles, Role role)
{
  for (guint i = 0; i < stage->roles->len; i++)
    if (g_array_index (stage->roles, TnCellRole, i).role & roles)
      g_hash_table_insert (overlay->roles, GINT_TO_POINTER (g_array_index (stage->roles, TnCellRole, i).cell),
                           GINT_TO_POINTER (role));
}

static Role
get_role (const TnMinesOverlay *overlay, int cell)
{
  if (overlay->roles == NULL)
    return ROLE_NONE;

  return GPOINTER_TO_INT (g_hash_table_lookup (overlay->roles, GINT_TO_POINTER (cell)));
}

void
tn_mines_overlay_set_hint (TnMinesOverlay *overlay, const TnMinesHint *hint)
{
  g_clear_pointer (&overlay->roles, g_hash_table_unref);
  if (hint == NULL)
    return;

  overlay->roles = g_hash_table_new (NULL, NULL);
  overlay->kind = hint->kind;
  overlay->hinted_cell = hint->cell;
  for (guint i = 0; i < hint->cells->len; i++)
    g_hash_table_insert (overlay->roles, GINT_TO_POINTER (g_array_index (hint->cells, int, i)),
                         GINT_TO_POINTER (ROLE_MARKED));
  if (hint->stages->len > 0) {
    give_role (overlay, hint->stages->pdata[hint->stages->len - 1], TN_ROLES_OF_NUMBERS, ROLE_NUMBER);
    give_role (overlay, hint->stages->pdata[hint->stages->len - 1], TN_ROLE_KNOWN_MINE, ROLE_KNOWN_MINE);
  }
}

static int
round_chance (double chance)
{
  int percent = (int) round (chance * 100);

  if (chance < 0)
    return TN_NO_PERCENT;

  return chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent;
}

void
tn_mines_overlay_set_odds (TnMinesOverlay *overlay, const TnMinesOdds *odds, int n_cells)
{
  g_clear_pointer (&overlay->percents, g_free);
  if (odds == NULL)
    return;

  overlay->approximate = odds->approximate;
  overlay->percents = g_new (gint8, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    overlay->percents[cell] = (gint8) round_chance (odds->chances[cell]);
}

void
tn_mines_overlay_clear (TnMinesOverlay *overlay)
{
  tn_mines_overlay_set_hint (overlay, NULL);
  tn_mines_overlay_set_odds (overlay, NULL, 0);
}

static TnLook
get_marked_look (TnHintKind kind, TnLook plain)
{
  /* After a loss, the mines stay in sight. */
  if (plain == TN_FACE_FATAL_MINE || plain == TN_FACE_MINE)
    return plain | TN_LOOK_OUTLINED;

  switch (kind) {
  case TN_HINT_MINE:
    return TN_LOOK_HINTED_MINE;
  case TN_HINT_WRONG_FLAG:
    return TN_LOOK_HINTED_WRONG_FLAG;
  case TN_HINT_GUESS:
    return TN_LOOK_HINTED_GUESS;
  default:
    return TN_LOOK_SAFE;
  }
}

TnLook
tn_mines_overlay_get_look (const TnMinesOverlay *overlay, int cell, TnLook plain)
{
  Role role = get_role (overlay, cell);
  int percent = tn_mines_overlay_get_percent (overlay, cell);

  if (role == ROLE_MARKED)
    return get_marked_look (overlay->kind, plain);
  if (role == ROLE_KNOWN_MINE && tn_face_can_be_revealed (plain))
    return TN_FACE_MINE | TN_LOOK_OUTLINED;
  if (role != ROLE_NONE)
    return plain | TN_LOOK_OUTLINED;

  return plain == TN_FACE_COVERED && percent != TN_NO_PERCENT ? TN_LOOK_ODDS + percent : plain;
}

int
tn_mines_overlay_get_percent (const TnMinesOverlay *overlay, int cell)
{
  return overlay->percents != NULL ? overlay->percents[cell] : TN_NO_PERCENT;
}

int
tn_mines_overlay_weigh (const TnMinesOverlay *overlay, int cell)
{
  if (get_role (overlay, cell) == ROLE_NONE)
    return 0;

  return cell == overlay->hinted_cell ? HINTED_CELL_WEIGHT : 1;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-overlay.h"

#include <math.h>

#include "core/tn-chance.h"

static TnRoles
get_roles (const TnMinesOverlay *overlay, int cell)
{
  return overlay->roles != NULL
             ? GPOINTER_TO_INT (g_hash_table_lookup (overlay->roles, GINT_TO_POINTER (cell)))
             : 0;
}

void
tn_mines_overlay_set_stage (TnMinesOverlay *overlay, const TnHintStage *stage)
{
  g_clear_pointer (&overlay->roles, g_hash_table_unref);
  overlay->crosses_flags = FALSE;
  if (stage == NULL)
    return;

  overlay->roles = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < stage->roles->len; i++) {
    const TnCellRole *highlight = &g_array_index (stage->roles, TnCellRole, i);

    g_hash_table_insert (overlay->roles, GINT_TO_POINTER (highlight->cell),
                         GINT_TO_POINTER (get_roles (overlay, highlight->cell) | highlight->role));
    overlay->crosses_flags |= highlight->role == TN_ROLE_WRONG_FLAG;
  }
}

void
tn_mines_overlay_set_before_loss (TnMinesOverlay *overlay, const TnMinesPosition *position)
{
  g_clear_pointer (&overlay->before_loss, tn_mines_position_free);
  if (position != NULL)
    overlay->before_loss = tn_mines_position_new (&position->setup, position->faces);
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
    overlay->percents[cell] =
        (gint8) (odds->chances[cell] < 0 ? TN_NO_PERCENT : tn_chance_to_percent (odds->chances[cell]));
}

void
tn_mines_overlay_clear (TnMinesOverlay *overlay)
{
  tn_mines_overlay_set_stage (overlay, NULL);
  tn_mines_overlay_set_before_loss (overlay, NULL);
  tn_mines_overlay_set_odds (overlay, NULL, 0);
}

/* The mine that was hit stays. The other mines and wrong flags can still be found, where they can't be taken
 * for a part of the explanation. */
static TnLook
get_look_before_loss (const TnMinesOverlay *overlay, int cell, TnLook plain)
{
  gboolean has_role = get_roles (overlay, cell) != 0;

  if (plain == TN_FACE_MINE && !has_role)
    return TN_LOOK_FAINT_MINE;
  if (plain == TN_FACE_FATAL_MINE || (plain == TN_FACE_WRONG_FLAG && !has_role && !overlay->crosses_flags))
    return plain;

  return overlay->before_loss->faces[cell];
}

TnLook
tn_mines_overlay_get_look (const TnMinesOverlay *overlay, int cell, TnLook plain)
{
  TnRoles roles = get_roles (overlay, cell);
  int percent = tn_mines_overlay_get_percent (overlay, cell);
  TnLook look = overlay->before_loss != NULL ? get_look_before_loss (overlay, cell, plain) : plain;

  if (look == TN_FACE_FATAL_MINE)
    return look;
  if (roles & TN_ROLE_WRONG_FLAG)
    return TN_LOOK_HINTED_WRONG_FLAG;
  if ((roles & TN_ROLE_SAFE) && !tn_face_is_open (look))
    return TN_LOOK_SAFE;
  if ((roles & TN_ROLE_MINE) && look != TN_FACE_FLAG)
    return TN_LOOK_HINTED_MINE;
  if (roles & TN_ROLE_GUESS)
    return TN_LOOK_HINTED_GUESS;

  return look == TN_FACE_COVERED && roles == 0 && percent != TN_NO_PERCENT ? TN_LOOK_ODDS + percent : look;
}

int
tn_mines_overlay_get_percent (const TnMinesOverlay *overlay, int cell)
{
  return overlay->percents != NULL ? overlay->percents[cell] : TN_NO_PERCENT;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-effects.h"

#include <math.h>

#include "ui/mines/tn-mines-palette.h"
#include "ui/widgets/tn-drawing.h"

/* Each animated cell costs render nodes, so a vast flood animates only around the click. */
#define MAX_EFFECTS 120

#define LARGEST_SQUARE_COVER 28

typedef enum {
  EFFECT_OPEN,      /* The cover shrinks away, under a number that is readable at once. */
  EFFECT_SHOW_MINE, /* The cover hides the mine until its turn. */
  EFFECT_DROP_MARK,
  EFFECT_CHEER,
} EffectKind;

static const struct {
  int spread_ms; /* From the first cell's start to the last one's. */
  int duration_ms;
} timings[] = {
  [EFFECT_OPEN] = { 70, 80 },
  [EFFECT_SHOW_MINE] = { 450, 150 },
  [EFFECT_DROP_MARK] = { 0, 130 },
  [EFFECT_CHEER] = { 400, 300 },
};

typedef struct {
  EffectKind kind;
  int cell;
  int wave;
  TnLook look;
} Effect;

struct TnMinesEffects {
  GArray *list; /* of Effect */
  int last_waves[G_N_ELEMENTS (timings)];
};

static int
compare_waves (gconstpointer a, gconstpointer b)
{
  return ((const Effect *) a)->wave - ((const Effect *) b)->wave;
}

static void
add_effect (TnMinesEffects *effects,
            Effect effect,
            const TnMinesViewport *viewport,
            const graphene_rect_t *visible)
{
  graphene_rect_t bounds =
      tn_mines_viewport_get_bounds (viewport, tn_mines_viewport_get_place (viewport, effect.cell));

  if (graphene_rect_intersection (&bounds, visible, NULL))
    g_array_append_val (effects->list, effect);
}

static double
get_start (const TnMinesEffects *effects, const Effect *effect)
{
  return (double) timings[effect->kind].spread_ms * effect->wave / MAX (effects->last_waves[effect->kind], 1);
}

TnMinesEffects *
tn_mines_effects_new (const TnMinefield *field,
                      const TnMinesStep *step,
                      const TnMinesViewport *viewport,
                      const graphene_rect_t *visible)
{
  TnMinesEffects *effects = g_new0 (TnMinesEffects, 1);

  effects->list = g_array_new (FALSE, FALSE, sizeof (Effect));

  for (guint i = 0; i < step->n_changes; i++) {
    TnCellChange change = step->changes[i];
    TnLook look = tn_mines_art_get_look (field, change.cell);

    /* A flood comes nearest first, and may have tens of thousands of cells. */
    if (tn_face_is_open (look) && effects->list->len < MAX_EFFECTS)
      add_effect (effects, (Effect) { EFFECT_OPEN, change.cell, change.wave, look }, viewport, visible);
    else if (look == TN_FACE_MINE)
      add_effect (effects, (Effect) { EFFECT_SHOW_MINE, change.cell, change.wave, look }, viewport, visible);
    else if (look == TN_FACE_FLAG || look == TN_FACE_QUESTION)
      add_effect (effects, (Effect) { EFFECT_DROP_MARK, change.cell, 0, look }, viewport, visible);
  }

  for (int cell = 0; field->state == TN_MINES_WON && cell < tn_mines_setup_count_cells (&field->setup);
       cell++) {
    int wave = tn_mines_setup_get_distance (&field->setup, cell, step->move.cell);

    if (field->faces[cell] == TN_FACE_FLAG)
      add_effect (effects, (Effect) { EFFECT_CHEER, cell, wave, TN_LOOK_WON_FLAG }, viewport, visible);
  }

  g_array_sort (effects->list, compare_waves);
  g_array_set_size (effects->list, MIN (effects->list->len, MAX_EFFECTS));
  for (guint i = 0; i < effects->list->len; i++) {
    const Effect *effect = &g_array_index (effects->list, Effect, i);

    effects->last_waves[effect->kind] = effect->wave;
  }

  return effects;
}

void
tn_mines_effects_free (TnMinesEffects *effects)
{
  g_array_unref (effects->list);
  g_free (effects);
}

guint
tn_mines_effects_get_duration (const TnMinesEffects *effects)
{
  double end = 0;

  for (guint i = 0; i < effects->list->len; i++) {
    const Effect *effect = &g_array_index (effects->list, Effect, i);

    end = fmax (end, get_start (effects, effect) + timings[effect->kind].duration_ms);
  }

  return (guint) end;
}

static void
draw_scaled (GtkSnapshot *snapshot, GdkTexture *texture, const graphene_rect_t *bounds, double scale)
{
  tn_snapshot_save_placed (snapshot, bounds, scale);
  gtk_snapshot_append_texture (snapshot, texture,
                               &GRAPHENE_RECT_INIT (0, 0, bounds->size.width, bounds->size.height));
  gtk_snapshot_restore (snapshot);
}

/* Covers come in crowds, and a flat shape costs a fraction of a scaled texture. A small one needs no corners.
 */
static void
draw_shrinking_cover (GtkSnapshot *snapshot, GdkTexture *cover, graphene_rect_t bounds, double scale)
{
  float inset = ceilf (bounds.size.width * (float) (1 - scale) / 2);
  float radius = (float) tn_mines_art_get_corner_radius (bounds.size.width * scale);
  GdkRGBA colour = tn_rgba (tn_mines_palette_get (tn_theme_get ().dark)->covered, 1);

  if (scale == 1)
    draw_scaled (snapshot, cover, &bounds, 1);
  else if (2 * inset >= bounds.size.width)
    return;
  else if (bounds.size.width <= LARGEST_SQUARE_COVER)
    gtk_snapshot_append_color (snapshot, &colour, graphene_rect_inset (&bounds, inset, inset));
  else
    tn_snapshot_fill_rounded (snapshot, graphene_rect_inset (&bounds, inset, inset), radius, colour);
}

static void
draw_effect (
    const Effect *effect, GtkSnapshot *snapshot, TnMinesArt *art, graphene_rect_t bounds, double progress)
{
  GdkTexture *cover = tn_mines_art_get_texture (art, TN_FACE_COVERED, TN_LAYER_BOTH);
  double left = 1 - adw_easing_ease (ADW_EASE_OUT_QUAD, progress);

  switch (effect->kind) {
  case EFFECT_OPEN:
    draw_shrinking_cover (snapshot, cover, bounds, left);
    if (effect->look != TN_FACE_EMPTY)
      draw_scaled (snapshot, tn_mines_art_get_texture (art, effect->look, TN_LAYER_SYMBOL), &bounds, 1);
    break;
  case EFFECT_SHOW_MINE:
    draw_shrinking_cover (snapshot, cover, bounds, left);
    break;
  case EFFECT_DROP_MARK:
    draw_scaled (snapshot, cover, &bounds, 1);
    bounds.origin.y -= bounds.size.height * (float) (0.3 * left);
    draw_scaled (snapshot, tn_mines_art_get_texture (art, effect->look, TN_LAYER_SYMBOL), &bounds,
                 1 + 0.4 * left);
    break;
  case EFFECT_CHEER:
    draw_scaled (snapshot,
                 tn_mines_art_get_texture (art, progress > 0 ? effect->look : TN_FACE_FLAG, TN_LAYER_BOTH),
                 &bounds, 1 + 0.3 * sin (G_PI * progress));
    break;
  }
}

void
tn_mines_effects_snapshot (const TnMinesEffects *effects,
                           GtkSnapshot *snapshot,
                           TnMinesArt *art,
                           const TnMinesViewport *viewport,
                           double time_ms)
{
  for (guint i = 0; i < effects->list->len; i++) {
    const Effect *effect = &g_array_index (effects->list, Effect, i);
    double progress = tn_progress (time_ms, get_start (effects, effect), timings[effect->kind].duration_ms);

    if (progress < 1)
      draw_effect (
          effect, snapshot, art,
          tn_mines_viewport_get_bounds (viewport, tn_mines_viewport_get_place (viewport, effect->cell)),
          progress);
  }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-celebration.h"

#include <math.h>

#include "ui/2048/tn-2048-palette.h"
#include "ui/widgets/tn-drawing.h"

#define LANDING_MS 100
#define LIGHT_MS 250
#define BURST_MS 900
#define N_SPARKS 20

/* The sparks take the colours of the tiles from 8 to 2048, and the light that of 2048. */
#define FIRST_SPARK_EXPONENT 3
#define GOLD_EXPONENT 11

struct Tn2048Celebration {
  GtkWidget *board;
  AdwAnimation *animation;
  int cell;
  int exponent;
  gboolean is_lit;
};

static void
animation_cb (double time_ms, gpointer board)
{
  gtk_widget_queue_draw (board);
}

Tn2048Celebration *
tn_2048_celebration_new (GtkWidget *board)
{
  Tn2048Celebration *self = g_new0 (Tn2048Celebration, 1);

  self->board = board;
  self->animation = adw_timed_animation_new (board, 0, LANDING_MS + BURST_MS, LANDING_MS + BURST_MS,
                                             adw_callback_animation_target_new (animation_cb, board, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  return self;
}

void
tn_2048_celebration_free (Tn2048Celebration *self)
{
  g_object_unref (self->animation);
  g_free (self);
}

void
tn_2048_celebration_burst (Tn2048Celebration *self, int cell, int exponent)
{
  self->cell = cell;
  self->exponent = exponent;
  if (tn_theme_allows_motion (self->board))
    adw_animation_play (self->animation);
}

void
tn_2048_celebration_set_spotlight (Tn2048Celebration *self, int cell, int exponent)
{
  self->is_lit = cell >= 0;
  if (self->is_lit) {
    self->cell = cell;
    self->exponent = exponent;
  }
  gtk_widget_queue_draw (self->board);
}

static TnRgb
get_colour (int exponent)
{
  return tn_2048_palette_get_tile (exponent, tn_theme_get ().dark).face;
}

static void
snapshot_spotlight (Tn2048Celebration *self,
                    GtkSnapshot *snapshot,
                    Tn2048Art *art,
                    const Tn2048Metrics *metrics,
                    double time_ms)
{
  float strength = (float) tn_progress (time_ms, LANDING_MS, LIGHT_MS);
  double swell = sin (G_PI * tn_progress (time_ms, LANDING_MS, 2 * LIGHT_MS));
  graphene_rect_t tile = tn_2048_metrics_get_bounds (metrics, self->cell);
  float radius = tn_2048_metrics_get_radius (metrics);
  GdkRGBA gold = tn_rgba (get_colour (GOLD_EXPONENT), strength);
  GskRoundedRect outline;

  tn_snapshot_fill_rounded (snapshot, &GRAPHENE_RECT_INIT (0, 0, metrics->side, metrics->side),
                            radius + metrics->gap * 0.7F,
                            tn_rgba (tn_theme_get ().dark ? 0x33290a : 0xfff6d0, 0.5F * strength));

  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (0, 0, tile.size.width, tile.size.height),
                                   radius);
  tn_snapshot_save_placed (snapshot, &tile, 1 + 0.22 * swell);
  gtk_snapshot_append_outset_shadow (snapshot, &outline, &gold, 0, 0, metrics->gap * 0.7F,
                                     metrics->gap * 1.2F);
  gtk_snapshot_append_outset_shadow (snapshot, &outline, &(GdkRGBA) { 1, 1, 1, strength }, 0, 0,
                                     metrics->gap * 0.3F, 0);
  gtk_snapshot_append_node (snapshot, tn_2048_art_get_tile (art, self->exponent));
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_burst (Tn2048Celebration *self, GtkSnapshot *snapshot, const Tn2048Metrics *metrics, double progress)
{
  graphene_rect_t tile = tn_2048_metrics_get_bounds (metrics, self->cell);
  double flown = adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);
  double reach = metrics->tile * (self->is_lit ? 1.3 : 0.6);
  float alpha = (float) (1 - progress * progress);
  float growth = metrics->tile * 0.25F * (float) flown;
  graphene_point_t centre;
  graphene_rect_t ring;

  graphene_rect_get_center (&tile, &centre);
  graphene_rect_inset_r (&tile, -growth, -growth, &ring);
  tn_snapshot_outline_rounded (snapshot, &ring, tn_2048_metrics_get_radius (metrics) + growth,
                               metrics->gap * 0.4F,
                               tn_rgba (get_colour (self->exponent), (float) (1 - flown)));

  for (int i = 0; i < N_SPARKS; i++) {
    double angle = 2 * G_PI * i / N_SPARKS;
    double distance = metrics->tile * 0.55 + reach * flown * (i % 2 == 0 ? 1 : 0.65);
    float radius = metrics->tile * 0.055F * (float) (1 - progress / 2);
    graphene_rect_t spark =
        GRAPHENE_RECT_INIT (centre.x + (float) (distance * cos (angle)) - radius,
                            centre.y + (float) (distance * sin (angle)) - radius, 2 * radius, 2 * radius);
    int exponent = FIRST_SPARK_EXPONENT + i % (GOLD_EXPONENT - FIRST_SPARK_EXPONENT + 1);

    tn_snapshot_fill_rounded (snapshot, &spark, radius, tn_rgba (get_colour (exponent), alpha));
  }
}

void
tn_2048_celebration_snapshot (Tn2048Celebration *self,
                              GtkSnapshot *snapshot,
                              Tn2048Art *art,
                              const Tn2048Metrics *metrics)
{
  gboolean is_playing = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
  double time_ms = is_playing ? adw_animation_get_value (self->animation) : LANDING_MS + BURST_MS;

  if (time_ms < LANDING_MS || self->cell >= metrics->size * metrics->size)
    return;

  if (self->is_lit)
    snapshot_spotlight (self, snapshot, art, metrics, time_ms);
  if (is_playing)
    snapshot_burst (self, snapshot, metrics, tn_progress (time_ms, LANDING_MS, BURST_MS));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-board.h"

#include "play/tn-settings.h"
#include "ui/mines/tn-mines-canvas.h"
#include "ui/mines/tn-mines-effects.h"
#include "ui/mines/tn-mines-highlights.h"
#include "ui/mines/tn-mines-labels.h"
#include "ui/mines/tn-mines-loupe.h"
#include "ui/mines/tn-mines-overlay.h"
#include "ui/mines/tn-mines-scroll.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-drawing.h"

/* Each change of a setting rewrites a file, so a zoom is saved once it has come to rest. */
#define ZOOM_REST_MS 500

struct _TnMinesBoard {
  TnBoard parent_instance;

  TnMinesGame *game; /* NULL in a replay. */
  const TnMinefield *field;
  int start;
  TnMinesScroll scroll;
  int allocated_area;
  int followed; /* The last cell that was scrolled to. */
  gboolean last_move_was_touch;
  GSettings *settings; /* Or NULL. */
  gboolean dims_numbers;
  guint save_source;

  TnMinesArt *art;
  TnMinesCanvas *canvas;
  TnMinesEffects *effects;
  TnMinesOverlay overlay;

  int hovered;
  int held;
  int pointed;
  int depressed[9];
  int n_depressed;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (TnMinesBoard,
                               tn_mines_board,
                               TN_TYPE_BOARD,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static graphene_rect_t
get_visible_area (TnMinesBoard *self)
{
  return GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (GTK_WIDGET (self)),
                             (float) gtk_widget_get_height (GTK_WIDGET (self)));
}

static graphene_rect_t
get_cell_bounds (TnMinesBoard *self, int cell)
{
  return tn_mines_viewport_get_bounds (&self->scroll.viewport,
                                       tn_mines_viewport_get_place (&self->scroll.viewport, cell));
}

/* Where the player left off, or is meant to begin. TN_NO_CELL on a fresh board. */
static int
find_focal_cell (TnMinesBoard *self)
{
  const GArray *moves = self->game != NULL ? tn_mines_game_get_record (self->game)->moves : NULL;

  return moves != NULL && moves->len > 0 ? g_array_index (moves, TnMinesMove, moves->len - 1).cell
                                         : self->start;
}

/* Call after the viewport has changed. */
static void
update_grid (TnMinesBoard *self, const TnMinesViewport *old)
{
  const TnMinesViewport *viewport = &self->scroll.viewport;

  if (old->columns == 0) {
    int cell = find_focal_cell (self);

    tn_board_set_grid (TN_BOARD (self), viewport->columns, viewport->rows,
                       cell != TN_NO_CELL ? tn_mines_viewport_get_place (viewport, cell)
                                          : (TnPlace) { 0, 0 });
  } else if (old->turned != viewport->turned) {
    TnPlace cursor = tn_board_get_cursor (TN_BOARD (self));

    /* Once play has begun the cursor keeps its cell. Until then it stays in the corner. */
    if (find_focal_cell (self) != TN_NO_CELL)
      cursor = tn_mines_viewport_get_place (viewport, tn_mines_viewport_get_cell (old, cursor));
    tn_board_set_grid (TN_BOARD (self), viewport->columns, viewport->rows, cursor);
  }
}

static void
lay_out (TnMinesBoard *self)
{
  TnMinesViewport old = self->scroll.viewport;

  tn_mines_scroll_fit (&self->scroll, &self->field->setup);
  update_grid (self, &old);
}

static void
scroll_to_cell (TnMinesBoard *self, int cell)
{
  self->followed = cell;
  tn_mines_scroll_to_cell (&self->scroll, cell);
}

static void
scroll_to_cursor (TnBoard *board)
{
  TnMinesBoard *self = TN_MINES_BOARD (board);

  scroll_to_cell (self, tn_mines_viewport_get_cell (&self->scroll.viewport, tn_board_get_cursor (board)));
}

static void
tn_mines_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TnMinesBoard *self = TN_MINES_BOARD (widget);
  GtkWidget *scroller = gtk_widget_get_parent (widget);
  int area = gtk_widget_get_width (scroller) * gtk_widget_get_height (scroller);

  lay_out (self);

  /* The board shrinks for a message, and the cell that it speaks of must stay in view. */
  if (self->allocated_area == 0)
    scroll_to_cursor (TN_BOARD (self));
  else if (area < self->allocated_area)
    scroll_to_cell (self, self->followed);
  self->allocated_area = area;
}

/* Cells that touch no number all have the same odds, so those are stated once and not on each. */
static gboolean
has_common_odds (TnMinesBoard *self, int cell)
{
  return self->field->faces[cell] == TN_FACE_COVERED &&
         tn_minefield_look_around (self->field, cell).n_open == 0;
}

static TnLook
get_look (int cell, gpointer data)
{
  TnMinesBoard *self = data;
  const TnMinefield *field = self->field;
  TnLook look = tn_mines_overlay_get_look (&self->overlay, cell, tn_mines_art_get_look (field, cell));

  if (field->state == TN_MINES_READY && field->faces[cell] == TN_FACE_COVERED && cell == self->start)
    return TN_LOOK_SAFE;
  if (look >= TN_LOOK_ODDS && look <= TN_LOOK_ODDS + 100 && has_common_odds (self, cell))
    return look | TN_LOOK_MUTED;
  if (self->dims_numbers && field->state == TN_MINES_PLAYING && look != TN_FACE_EMPTY &&
      tn_face_is_open (look))
    return look | tn_mines_art_get_progress (field, cell);

  return look;
}

static void
ensure_art (TnMinesBoard *self)
{
  if (self->art != NULL && tn_mines_art_is_current (self->art, self->scroll.viewport.cell_pixels))
    return;

  g_clear_pointer (&self->canvas, tn_mines_canvas_free);
  g_clear_pointer (&self->art, tn_mines_art_free);
  self->art = tn_mines_art_new (GTK_WIDGET (self), self->scroll.viewport.cell_pixels);
  self->canvas = tn_mines_canvas_new (self->art, get_look, self);
}

static void
snapshot_pointer (TnMinesBoard *self, GtkSnapshot *snapshot, float radius)
{
  const TnMinefield *field = self->field;

  for (int i = 0; i < self->n_depressed; i++) {
    graphene_rect_t bounds = get_cell_bounds (self, self->depressed[i]);

    gtk_snapshot_append_texture (
        snapshot, tn_mines_art_get_texture (self->art, TN_LOOK_PRESSED, TN_LAYER_BOTH), &bounds);
  }

  if (self->hovered != TN_NO_CELL && self->n_depressed == 0 && !tn_minefield_is_over (field) &&
      !tn_face_is_open (field->faces[self->hovered])) {
    graphene_rect_t bounds = get_cell_bounds (self, self->hovered);

    tn_snapshot_fill_rounded (snapshot, &bounds, radius,
                              tn_rgba (0xffffff, tn_theme_get ().dark ? 0.12F : 0.3F));
  }
}

/* GTK repaints what differs from the last frame's nodes. Where a list of nodes differs in many places, or
 * comes to need a clip, that is all of the list. So the effects get a node of their own, which stays in view.
 */
static void
snapshot_effects (TnMinesBoard *self, GtkSnapshot *snapshot, double time_ms)
{
  GtkSnapshot *effects = gtk_snapshot_new ();
  graphene_rect_t visible = get_visible_area (self);
  g_autoptr (GskRenderNode) node = NULL;

  gtk_snapshot_push_clip (effects, &visible);
  tn_mines_effects_snapshot (self->effects, effects, self->art, &self->scroll.viewport, time_ms);
  gtk_snapshot_pop (effects);

  node = gtk_snapshot_free_to_node (effects);
  if (node != NULL)
    gtk_snapshot_append_node (snapshot, node);
}

static void
tn_mines_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TnMinesBoard *self = TN_MINES_BOARD (widget);
  float radius = (float) tn_mines_art_get_corner_radius (self->scroll.viewport.cell_size);
  graphene_rect_t visible = get_visible_area (self);
  double time_ms;

  ensure_art (self);
  tn_mines_canvas_snapshot (self->canvas, snapshot, &self->scroll.viewport, gtk_widget_get_width (widget),
                            gtk_widget_get_height (widget));
  if (tn_board_get_animation_time (TN_BOARD (self), &time_ms))
    snapshot_effects (self, snapshot, time_ms);
  tn_mines_highlights_snapshot (&self->overlay, snapshot, self->art, self->field, &self->scroll.viewport,
                                &visible);
  snapshot_pointer (self, snapshot, radius);
  tn_board_snapshot_cursor (TN_BOARD (self), snapshot, radius);

  if (self->pointed != TN_NO_CELL) {
    graphene_rect_t bounds = get_cell_bounds (self, self->pointed);

    /* At the board's edge there is little room around a cell. */
    graphene_rect_inset (&bounds, bounds.size.width / 16, bounds.size.height / 16);
    tn_mines_loupe_snapshot_ring (snapshot, &bounds);
  }

  if (self->held != TN_NO_CELL) {
    graphene_rect_t bounds = get_cell_bounds (self, self->held);

    tn_mines_loupe_snapshot (widget, snapshot, &bounds, get_look (self->held, self));
  }
}

static void
moved_cb (TnMinesBoard *self, const TnMinesStep *step)
{
  g_autofree char *description = tn_describe_mines_step (self->field, step, &self->scroll.viewport);

  tn_mines_board_show_step (self, step);
  if (description != NULL)
    tn_announce (GTK_WIDGET (self), description);
}

static int
get_cell_state (GtkWidget *widget, TnPlace place)
{
  TnMinesBoard *self = TN_MINES_BOARD (widget);
  int cell = tn_mines_viewport_get_cell (&self->scroll.viewport, place);
  TnFace face = self->field->faces[cell];
  int percent = tn_face_is_open (face) ? TN_NO_PERCENT : tn_mines_overlay_get_percent (&self->overlay, cell);

  return tn_pack_cell_state (face, percent, self->overlay.approximate);
}

static graphene_rect_t
get_place_bounds (GtkWidget *widget, TnPlace place)
{
  return tn_mines_viewport_get_bounds (&TN_MINES_BOARD (widget)->scroll.viewport, place);
}

static graphene_size_t
tn_mines_board_get_size_in (TnBoard *board, int width, int height)
{
  TnMinesBoard *self = TN_MINES_BOARD (board);
  const TnMinesSetup *setup = &self->field->setup;
  TnMinesViewport viewport =
      tn_mines_viewport_fit (setup, width, height, tn_get_device_scale (GTK_WIDGET (board)),
                             tn_mines_scroll_choose_cell_size (&self->scroll, setup, width, height));

  return GRAPHENE_SIZE_INIT ((float) viewport.width, (float) viewport.height);
}

static void
save_zoom (gpointer data)
{
  TnMinesBoard *self = data;

  if (self->save_source != 0)
    tn_settings_set_zoom (self->settings, &self->field->setup,
                          self->scroll.zoom > 0 ? self->scroll.viewport.cell_size : 0);
  g_clear_handle_id (&self->save_source, g_source_remove);
}

static void
tn_mines_board_unmap (GtkWidget *widget)
{
  save_zoom (widget);
  GTK_WIDGET_CLASS (tn_mines_board_parent_class)->unmap (widget);
}

static void
tn_mines_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    tn_mines_scroll_set_adjustment (&TN_MINES_BOARD (object)->scroll, id - PROP_HADJUSTMENT,
                                    g_value_get_object (value));
}

static void
tn_mines_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, TN_MINES_BOARD (object)->scroll.adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
tn_mines_board_finalize (GObject *object)
{
  TnMinesBoard *self = TN_MINES_BOARD (object);

  save_zoom (self);
  g_clear_object (&self->settings);
  tn_mines_overlay_clear (&self->overlay);
  g_clear_pointer (&self->effects, tn_mines_effects_free);
  g_clear_pointer (&self->canvas, tn_mines_canvas_free);
  g_clear_pointer (&self->art, tn_mines_art_free);
  tn_mines_scroll_clear (&self->scroll);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (tn_mines_board_parent_class)->finalize (object);
}

static void
tn_mines_board_class_init (TnMinesBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TnBoardClass *board_class = TN_BOARD_CLASS (klass);

  object_class->set_property = tn_mines_board_set_property;
  object_class->get_property = tn_mines_board_get_property;
  object_class->finalize = tn_mines_board_finalize;
  widget_class->size_allocate = tn_mines_board_size_allocate;
  widget_class->unmap = tn_mines_board_unmap;
  widget_class->snapshot = tn_mines_board_snapshot;
  board_class->cells =
      (TnCellSource) { get_cell_state, tn_describe_cell_face, get_place_bounds, tn_describe_cell_odds };
  board_class->scroll_to_cursor = scroll_to_cursor;
  board_class->get_size_in = tn_mines_board_get_size_in;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
tn_mines_board_init (TnMinesBoard *self)
{
  self->scroll = (TnMinesScroll) { .widget = GTK_WIDGET (self) };
  self->hovered = TN_NO_CELL;
  self->start = TN_NO_CELL;
  self->pointed = TN_NO_CELL;
  self->held = TN_NO_CELL;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static void
dimming_changed_cb (TnMinesBoard *self)
{
  self->dims_numbers = g_settings_get_boolean (self->settings, "mines-dim-numbers");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_mines_board_follow_settings (TnMinesBoard *self, GSettings *settings)
{
  g_return_if_fail (self->settings == NULL && self->field == NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::mines-dim-numbers", G_CALLBACK (dimming_changed_cb), self,
                           G_CONNECT_SWAPPED);
  dimming_changed_cb (self);
}

void
tn_mines_board_set_game (TnMinesBoard *self, TnMinesGame *game)
{
  g_return_if_fail (TN_IS_MINES_BOARD (self));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  save_zoom (self);
  tn_mines_overlay_clear (&self->overlay);
  g_set_object (&self->game, game);
  self->field = tn_mines_game_get_field (game);
  self->start = tn_mines_game_get_record (game)->start;
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);

  self->scroll.viewport = (TnMinesViewport) { 0 };
  self->scroll.zoom = self->settings != NULL ? tn_settings_get_zoom (self->settings, &self->field->setup) : 0;
  self->scroll.is_touched = self->last_move_was_touch;
  tn_mines_board_set_pointer (self, TN_NO_CELL, NULL, 0);
  tn_mines_board_set_held (self, TN_NO_CELL);
  lay_out (self);
  scroll_to_cursor (TN_BOARD (self));
}

TnMinesGame *
tn_mines_board_get_game (TnMinesBoard *self)
{
  return self->game;
}

const TnMinefield *
tn_mines_board_get_field (TnMinesBoard *self)
{
  return self->field;
}

void
tn_mines_board_watch (TnMinesBoard *self, const TnMinefield *field)
{
  g_return_if_fail (self->field == NULL);

  self->field = field;
  self->scroll.is_watched = TRUE;
  lay_out (self);
}

void
tn_mines_board_show_step (TnMinesBoard *self, const TnMinesStep *step)
{
  graphene_rect_t visible = get_visible_area (self);

  if (step->n_changes == 0)
    return;

  g_clear_pointer (&self->effects, tn_mines_effects_free);
  self->effects = tn_mines_effects_new (self->field, step, &self->scroll.viewport, &visible);
  tn_board_animate (TN_BOARD (self), tn_mines_effects_get_duration (self->effects));
  tn_board_refresh_cells (TN_BOARD (self));
}

void
tn_mines_board_point_at (TnMinesBoard *self, int cell)
{
  self->pointed = cell;
  if (cell != TN_NO_CELL)
    scroll_to_cell (self, cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const TnMinesViewport *
tn_mines_board_get_viewport (TnMinesBoard *self)
{
  return &self->scroll.viewport;
}

int
tn_mines_board_pick (TnMinesBoard *self, double x, double y)
{
  return gtk_widget_contains (GTK_WIDGET (self), x, y) ? tn_mines_viewport_pick (&self->scroll.viewport, x, y)
                                                       : TN_NO_CELL;
}

void
tn_mines_board_set_pointer (TnMinesBoard *self, int hovered, const int *depressed, int n_depressed)
{
  gboolean changed = hovered != self->hovered || n_depressed != self->n_depressed;

  self->hovered = hovered;
  self->n_depressed = n_depressed;
  for (int i = 0; i < n_depressed; i++)
    self->depressed[i] = depressed[i];

  if (changed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_mines_board_set_held (TnMinesBoard *self, int cell)
{
  self->held = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* If the numbers and the focus can't all be in view, the focus is. */
static void
scroll_to_stage (TnMinesBoard *self, const TnHintStage *stage)
{
  for (guint i = 0; i < stage->roles->len; i++)
    if (g_array_index (stage->roles, TnCellRole, i).role & TN_ROLES_OF_NUMBERS)
      scroll_to_cell (self, g_array_index (stage->roles, TnCellRole, i).cell);

  scroll_to_cell (self, stage->focus);
}

void
tn_mines_board_show_stage (TnMinesBoard *self, const TnHintStage *stage)
{
  tn_mines_overlay_set_stage (&self->overlay, stage);
  if (stage != NULL && stage->focus != TN_NO_CELL)
    scroll_to_stage (self, stage);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_mines_board_show_before_loss (TnMinesBoard *self, const TnMinesPosition *position)
{
  tn_mines_overlay_set_before_loss (&self->overlay, position);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tn_mines_board_set_odds (TnMinesBoard *self, const TnMinesOdds *odds)
{
  tn_mines_overlay_set_odds (&self->overlay, odds, tn_mines_setup_count_cells (&self->field->setup));
  tn_board_refresh_cells (TN_BOARD (self));
}

int
tn_mines_board_get_common_odds (TnMinesBoard *self)
{
  for (int cell = 0; cell < tn_mines_setup_count_cells (&self->field->setup); cell++)
    if (has_common_odds (self, cell))
      return tn_mines_overlay_get_percent (&self->overlay, cell);

  return TN_NO_PERCENT;
}

void
tn_mines_board_set_zoom (TnMinesBoard *self, double zoom, graphene_point_t from, graphene_point_t to)
{
  TnMinesViewport old = self->scroll.viewport;

  tn_mines_scroll_zoom (&self->scroll, &self->field->setup, zoom, from, to);
  update_grid (self, &old);

  g_clear_handle_id (&self->save_source, g_source_remove);
  if (self->settings != NULL)
    self->save_source = g_timeout_add_once (ZOOM_REST_MS, save_zoom, self);
}

double
tn_mines_board_get_zoom (TnMinesBoard *self)
{
  return tn_mines_viewport_clamp_cell_size (
      tn_mines_scroll_get_cell_size (&self->scroll, &self->field->setup));
}

void
tn_mines_board_put_cursor_on (TnMinesBoard *self, int cell)
{
  if (cell != TN_NO_CELL)
    tn_board_set_cursor (TN_BOARD (self), tn_mines_viewport_get_place (&self->scroll.viewport, cell),
                         tn_board_shows_cursor (TN_BOARD (self)));
}

void
tn_mines_board_play (TnMinesBoard *self, TnMinesAction action, int cell, GdkInputSource source)
{
  self->last_move_was_touch = source == GDK_SOURCE_TOUCHSCREEN;
  self->followed = cell;
  tn_board_set_cursor (TN_BOARD (self), tn_mines_viewport_get_place (&self->scroll.viewport, cell),
                       source == GDK_SOURCE_KEYBOARD);
  gtk_widget_activate_action (GTK_WIDGET (self), "mines.play", "(ii)", action, cell);
}

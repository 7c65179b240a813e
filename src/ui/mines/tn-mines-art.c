/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-art.h"

#include <math.h>

#include "ui/mines/tn-mines-palette.h"
#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-format.h"

#define DIGIT_SIZE 0.62

/* Smaller cells have no room for a percent sign. */
#define ROOMY_CELL_SIZE 30

typedef struct {
  guint32 *pixels; /* Owned by the texture. */
  GdkTexture *texture;
} Sprite;

struct TnMinesArt {
  GtkWidget *widget;
  int size;
  TnTheme theme;
  guint font_serial;
  const TnMinesPalette *palette;
  Sprite sprites[TN_N_LOOKS][TN_LAYER_BOTH + 1];
};

TnMinesArt *
tn_mines_art_new (GtkWidget *widget, int cell_pixels)
{
  TnMinesArt *art = g_new0 (TnMinesArt, 1);

  art->widget = widget;
  art->size = cell_pixels;
  art->theme = tn_theme_get ();
  art->font_serial = tn_get_font_serial (widget);
  art->palette = tn_mines_palette_get (art->theme.dark);
  return art;
}

void
tn_mines_art_free (TnMinesArt *art)
{
  for (int look = 0; look < TN_N_LOOKS; look++)
    for (int layers = 0; layers <= TN_LAYER_BOTH; layers++)
      g_clear_object (&art->sprites[look][layers].texture);
  g_free (art);
}

gboolean
tn_mines_art_is_current (const TnMinesArt *art, int cell_pixels)
{
  return art->size == cell_pixels && tn_theme_equal (art->theme, tn_theme_get ()) &&
         art->font_serial == tn_get_font_serial (art->widget);
}

TnLook
tn_mines_art_get_look (const TnMinefield *field, int cell)
{
  return field->state == TN_MINES_WON && field->faces[cell] == TN_FACE_FLAG ? TN_LOOK_WON_FLAG
                                                                            : field->faces[cell];
}

TnLook
tn_mines_art_get_progress (const TnMinefield *field, int cell)
{
  TnSurroundings around = tn_minefield_look_around (field, cell);

  if (around.n_flags > field->faces[cell])
    return TN_LOOK_OVERFLAGGED;

  return around.n_flags == field->faces[cell] && around.n_unflagged == 0 ? TN_LOOK_MUTED : 0;
}

double
tn_mines_art_get_corner_radius (double cell_size)
{
  return cell_size * 0.15;
}

static void
set_colour (cairo_t *cr, TnRgb rgb)
{
  GdkRGBA colour = tn_rgba (rgb, 1);

  gdk_cairo_set_source_rgba (cr, &colour);
}

static TnRgb
get_plate_colour (const TnMinesPalette *palette, TnLook look)
{
  if (look >= TN_LOOK_ODDS)
    return tn_mines_palette_shade_odds (palette, look - TN_LOOK_ODDS);

  switch (look) {
  case TN_FACE_COVERED:
  case TN_FACE_FLAG:
  case TN_FACE_QUESTION:
  case TN_FACE_WRONG_FLAG:
  case TN_LOOK_HINTED_MINE:
  case TN_LOOK_FAINT_MINE:
    return palette->covered;
  case TN_FACE_MINE:
    return tn_rgb_mix (palette->open, palette->fatal, 0.16);
  case TN_FACE_FATAL_MINE:
    return palette->fatal;
  case TN_LOOK_HINTED_WRONG_FLAG:
  case TN_LOOK_HINTED_GUESS:
    return palette->caution;
  case TN_LOOK_WON_FLAG:
  case TN_LOOK_SAFE:
    return palette->won;
  case TN_LOOK_PRESSED:
    return tn_rgb_mix (palette->open, palette->covered, 0.3);
  default:
    return palette->open;
  }
}

static void
trace_rounded_square (cairo_t *cr, double from, double to, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, to - radius, from + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, to - radius, to - radius, radius, 0, G_PI_2);
  cairo_arc (cr, from + radius, to - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, from + radius, from + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_plate (const TnMinesArt *art, cairo_t *cr, TnLook look, TnRgb colour)
{
  double gap = MAX (1, round (art->size / 17.0));
  double from = floor (gap / 2);
  double to = art->size - ceil (gap / 2);
  double radius = tn_mines_art_get_corner_radius (art->size);
  double outline = MAX (1, floor (art->size / 24.0));

  trace_rounded_square (cr, from, to, radius);
  set_colour (cr, colour);
  cairo_fill (cr);

  if (art->theme.high_contrast) {
    trace_rounded_square (cr, from + outline / 2, to - outline / 2, radius - outline / 2);
    set_colour (cr, tn_rgb_mix (colour, art->palette->ink, tn_face_is_open (look) ? 0.25 : 0.85));
    cairo_set_line_width (cr, outline);
    cairo_stroke (cr);
  }
}

static void
draw_text (const TnMinesArt *art, cairo_t *cr, char character, TnRgb colour)
{
  g_autoptr (PangoLayout) layout =
      tn_create_board_text (art->widget, (char[]) { character, '\0' }, art->size * DIGIT_SIZE);
  graphene_point_t corner = tn_centre_text (layout, art->size);

  set_colour (cr, colour);
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_show_layout (cr, layout);
}

/* Smaller and lighter than a number, so that the two are never confused. */
static void
draw_odds (const TnMinesArt *art, cairo_t *cr, int percent)
{
  gboolean is_roomy = art->size / tn_get_device_scale (art->widget) >= ROOMY_CELL_SIZE;
  g_autofree char *text = is_roomy ? tn_format_percent (percent / 100.0) : tn_format_number (percent);
  g_autoptr (PangoLayout) layout =
      tn_create_board_text (art->widget, text, art->size * (is_roomy ? 0.33 : 0.56));
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  graphene_point_t corner;
  int width;

  pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_MEDIUM));
  pango_layout_set_attributes (layout, style);
  pango_layout_get_pixel_size (layout, &width, NULL);
  corner = tn_centre_text (layout, art->size);

  cairo_save (cr);
  cairo_translate (cr, art->size / 2.0, 0);
  cairo_scale (cr, fmin (1, art->size * 0.84 / fmax (width, 1)), 1);
  cairo_move_to (cr, corner.x - art->size / 2.0, corner.y);
  set_colour (cr, art->palette->ink);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

/* The symbols below are drawn in a unit square. */

static void
stroke_line (cairo_t *cr, double x1, double y1, double x2, double y2, double width)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_flag (cairo_t *cr, TnRgb colour)
{
  set_colour (cr, colour);
  stroke_line (cr, 0.34, 0.24, 0.34, 0.77, 0.075);

  cairo_move_to (cr, 0.34, 0.235);
  cairo_line_to (cr, 0.73, 0.39);
  cairo_line_to (cr, 0.34, 0.545);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

/* A flag that is yet to be placed. */
static void
draw_flag_place (cairo_t *cr, const TnMinesPalette *palette)
{
  const double dashes[] = { 0.085, 0.105 };

  trace_rounded_square (cr, 0.07, 0.93, 0.12);
  set_colour (cr, tn_rgb_mix (palette->open, palette->covered, 0.15));
  cairo_fill_preserve (cr);
  set_colour (cr, palette->flag);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  draw_flag (cr, tn_rgb_mix (palette->open, palette->flag, 0.85));
}

static void
draw_mine (cairo_t *cr, TnRgb colour, TnRgb glint)
{
  set_colour (cr, colour);
  for (int spike = 0; spike < 4; spike++) {
    double x = 0.28 * cos (spike * G_PI_4);
    double y = 0.28 * sin (spike * G_PI_4);

    stroke_line (cr, 0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y, 0.075);
  }
  cairo_arc (cr, 0.5, 0.5, 0.215, 0, 2 * G_PI);
  cairo_fill (cr);

  set_colour (cr, glint);
  cairo_arc (cr, 0.435, 0.435, 0.055, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_cross (cairo_t *cr, TnRgb colour)
{
  set_colour (cr, colour);
  stroke_line (cr, 0.27, 0.27, 0.73, 0.73, 0.085);
  stroke_line (cr, 0.73, 0.27, 0.27, 0.73, 0.085);
}

static void
draw_tick (cairo_t *cr, TnRgb colour)
{
  set_colour (cr, colour);
  stroke_line (cr, 0.29, 0.52, 0.44, 0.67, 0.1);
  stroke_line (cr, 0.44, 0.67, 0.71, 0.35, 0.1);
}

static void
draw_symbol (const TnMinesArt *art, cairo_t *cr, TnLook look)
{
  const TnMinesPalette *palette = art->palette;

  if (look != TN_FACE_EMPTY && tn_face_is_open (look))
    draw_text (art, cr, (char) ('0' + look), palette->numbers[look - 1]);
  else if (look == TN_FACE_QUESTION)
    draw_text (art, cr, '?', palette->ink);
  else if (look == TN_LOOK_HINTED_GUESS)
    draw_text (art, cr, '?', palette->on_caution);
  else if (look >= TN_LOOK_ODDS)
    draw_odds (art, cr, look - TN_LOOK_ODDS);

  cairo_scale (cr, art->size, art->size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  switch (look) {
  case TN_FACE_FLAG:
    draw_flag (cr, palette->flag);
    break;
  case TN_LOOK_WON_FLAG:
    draw_flag (cr, palette->on_accent);
    break;
  case TN_LOOK_HINTED_MINE:
    draw_flag_place (cr, palette);
    break;
  case TN_LOOK_FAINT_MINE:
    cairo_translate (cr, 0.2, 0.2);
    cairo_scale (cr, 0.6, 0.6);
    draw_mine (cr, tn_rgb_mix (palette->covered, palette->ink, 0.22), palette->covered);
    break;
  case TN_LOOK_HINTED_WRONG_FLAG:
    draw_flag (cr, tn_rgb_mix (palette->caution, palette->fatal, 0.7));
    draw_cross (cr, palette->on_caution);
    break;
  case TN_LOOK_SAFE:
    draw_tick (cr, palette->on_accent);
    break;
  case TN_FACE_WRONG_FLAG:
    draw_flag (cr, tn_rgb_mix (palette->covered, palette->flag, 0.6));
    draw_cross (cr, palette->ink);
    break;
  case TN_FACE_MINE:
    draw_mine (cr, palette->ink, get_plate_colour (palette, look));
    break;
  case TN_FACE_FATAL_MINE:
    draw_mine (cr, palette->on_accent, palette->fatal);
    break;
  default:
    break;
  }
}

static const Sprite *
ensure_sprite (TnMinesArt *art, TnLook look, TnLayers layers)
{
  Sprite *sprite = &art->sprites[look][layers];
  TnLook base = look & (TN_LOOK_MUTED - 1);
  int stride = art->size * (int) sizeof (guint32);
  gsize n_bytes = (gsize) stride * art->size;
  g_autoptr (GBytes) bytes = NULL;
  cairo_surface_t *surface;
  cairo_t *cr;

  if (sprite->texture != NULL)
    return sprite;

  sprite->pixels = g_malloc0 (n_bytes);
  surface = cairo_image_surface_create_for_data ((guchar *) sprite->pixels, CAIRO_FORMAT_ARGB32, art->size,
                                                 art->size, stride);
  cr = cairo_create (surface);
  if (layers & TN_LAYER_PLATE)
    draw_plate (art, cr, base,
                look & TN_LOOK_OVERFLAGGED ? art->palette->overflagged
                                           : get_plate_colour (art->palette, base));
  if ((layers & TN_LAYER_SYMBOL) && !(look & TN_LOOK_MUTED))
    draw_symbol (art, cr, base);
  else if ((layers & TN_LAYER_SYMBOL) && tn_face_is_open (base))
    draw_text (art, cr, (char) ('0' + base), tn_mines_palette_dim_number (art->palette, base));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  bytes = g_bytes_new_take (sprite->pixels, n_bytes);
  sprite->texture = gdk_memory_texture_new (art->size, art->size, GDK_MEMORY_DEFAULT, bytes, stride);
  return sprite;
}

const guint32 *
tn_mines_art_get_pixels (TnMinesArt *art, TnLook look)
{
  return ensure_sprite (art, look, TN_LAYER_BOTH)->pixels;
}

GdkTexture *
tn_mines_art_get_texture (TnMinesArt *art, TnLook look, TnLayers layers)
{
  return ensure_sprite (art, look, layers)->texture;
}

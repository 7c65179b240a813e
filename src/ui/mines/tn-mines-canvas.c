/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/mines/tn-mines-canvas.h"

#include <string.h>

#define BLOCK_PIXELS 128
#define MAX_BLOCK_SIDE 8

typedef struct {
  int columns;
  int rows;
  TnLook looks[MAX_BLOCK_SIDE][MAX_BLOCK_SIDE];
} Block;

struct TnMinesCanvas {
  TnMinesArt *art;
  TnLookFunc get_look;
  gpointer data;
  GHashTable *textures; /* Block → GdkTexture, for the blocks of the last frame */
};

static guint
hash_block (gconstpointer block)
{
  const guint8 *bytes = block;
  guint hash = 0;

  for (gsize i = 0; i < sizeof (Block); i++)
    hash = hash * 31 + bytes[i];

  return hash;
}

static gboolean
blocks_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Block)) == 0;
}

static GHashTable *
create_table (void)
{
  return g_hash_table_new_full (hash_block, blocks_equal, g_free, g_object_unref);
}

TnMinesCanvas *
tn_mines_canvas_new (TnMinesArt *art, TnLookFunc get_look, gpointer data)
{
  TnMinesCanvas *canvas = g_new (TnMinesCanvas, 1);

  *canvas = (TnMinesCanvas) { art, get_look, data, create_table () };
  return canvas;
}

void
tn_mines_canvas_free (TnMinesCanvas *canvas)
{
  g_hash_table_unref (canvas->textures);
  g_free (canvas);
}

static Block
read_block (TnMinesCanvas *canvas, const TnMinesViewport *viewport, TnPlace corner, int side)
{
  Block block = { MIN (side, viewport->columns - corner.column), MIN (side, viewport->rows - corner.row) };

  for (int row = 0; row < block.rows; row++) {
    for (int column = 0; column < block.columns; column++) {
      int cell =
          tn_mines_viewport_get_cell (viewport, (TnPlace) { corner.column + column, corner.row + row });

      block.looks[row][column] = canvas->get_look (cell, canvas->data);
    }
  }

  return block;
}

static GdkTexture *
paint_block (TnMinesArt *art, const Block *block, gsize cell_pixels)
{
  gsize width = block->columns * cell_pixels;
  gsize height = block->rows * cell_pixels;
  guint32 *pixels = g_new (guint32, width * height);
  g_autoptr (GBytes) bytes = NULL;

  for (int row = 0; row < block->rows; row++) {
    for (int column = 0; column < block->columns; column++) {
      const guint32 *sprite = tn_mines_art_get_pixels (art, block->looks[row][column]);
      guint32 *corner = pixels + (row * width + column) * cell_pixels;

      for (gsize y = 0; y < cell_pixels; y++)
        memcpy (corner + y * width, sprite + y * cell_pixels, cell_pixels * sizeof (guint32));
    }
  }

  bytes = g_bytes_new_take (pixels, width * height * sizeof (guint32));
  return gdk_memory_texture_new ((int) width, (int) height, GDK_MEMORY_DEFAULT, bytes,
                                 width * sizeof (guint32));
}

static GdkTexture *
get_texture (TnMinesCanvas *canvas, GHashTable *previous, const Block *block, int cell_pixels)
{
  gpointer texture = g_hash_table_lookup (canvas->textures, block);
  gpointer key;

  if (texture != NULL)
    return texture;

  if (!g_hash_table_steal_extended (previous, block, &key, &texture)) {
    key = g_memdup2 (block, sizeof (Block));
    texture = paint_block (canvas->art, block, cell_pixels);
  }

  g_hash_table_insert (canvas->textures, key, texture);
  return texture;
}

void
tn_mines_canvas_snapshot (
    TnMinesCanvas *canvas, GtkSnapshot *snapshot, const TnMinesViewport *viewport, int width, int height)
{
  g_autoptr (GHashTable) previous = canvas->textures;
  int side = CLAMP (BLOCK_PIXELS / viewport->cell_pixels, 1, MAX_BLOCK_SIDE);
  double block_size = side * viewport->cell_size;
  TnPlace first = { side * (int) (MAX (-viewport->x, 0) / block_size),
                    side * (int) (MAX (-viewport->y, 0) / block_size) };
  double end_column = MIN (viewport->columns, (width - viewport->x) / viewport->cell_size);
  double end_row = MIN (viewport->rows, (height - viewport->y) / viewport->cell_size);

  canvas->textures = create_table ();
  for (int row = first.row; row < end_row; row += side) {
    for (int column = first.column; column < end_column; column += side) {
      Block block = read_block (canvas, viewport, (TnPlace) { column, row }, side);
      graphene_rect_t bounds = tn_mines_viewport_get_bounds (viewport, (TnPlace) { column, row });

      bounds.size.width *= (float) block.columns;
      bounds.size.height *= (float) block.rows;
      gtk_snapshot_append_texture (snapshot, get_texture (canvas, previous, &block, viewport->cell_pixels),
                                   &bounds);
    }
  }
}

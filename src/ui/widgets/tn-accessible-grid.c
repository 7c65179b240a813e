/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-accessible-grid.h"

#include <glib/gi18n.h>
#include <math.h>

/* GTK can make every exposed cell at once, at about 1.5 KiB each, so making them lazily is not enough. */
#define MAX_WHOLE_CELLS 1024
#define WINDOW_SIDE 21

/* A row or a cell. Its slot is its place in the window. */
#define TN_TYPE_GRID_PART (tn_grid_part_get_type ())
G_DECLARE_FINAL_TYPE (TnGridPart, tn_grid_part, TN, GRID_PART, GObject)

struct _TnGridPart {
  GObject parent_instance;

  TnAccessibleGrid *grid; /* NULL once detached */
  GtkATContext *context;
  TnPlace slot;
  int state;
};

#define WHOLE_ROW (-1)

struct TnAccessibleGrid {
  GtkWidget *board;
  const TnCellSource *source;
  TnPlace board_size;
  TnPlace origin;
  TnPlace size;
  TnGridPart **parts; /* Each row followed by its cells, made on demand. */
  TnGridPart *focused;
};

static void tn_grid_part_accessible_init (GtkAccessibleInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TnGridPart,
                               tn_grid_part,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_ACCESSIBLE, tn_grid_part_accessible_init))

static int
count_parts (const TnAccessibleGrid *grid)
{
  return grid->size.row * (grid->size.column + 1);
}

static TnPlace
get_place (const TnAccessibleGrid *grid, TnPlace slot)
{
  return (TnPlace) { grid->origin.column + slot.column, grid->origin.row + slot.row };
}

static gboolean
is_row (TnGridPart *part)
{
  return part->slot.column == WHOLE_ROW;
}

static GtkAccessibleRole
get_role (TnGridPart *part)
{
  return is_row (part) ? GTK_ACCESSIBLE_ROLE_ROW : GTK_ACCESSIBLE_ROLE_GRID_CELL;
}

static void
name_cell (TnGridPart *cell, gboolean even_if_unchanged)
{
  TnAccessibleGrid *grid = cell->grid;
  TnPlace place = get_place (grid, cell->slot);
  int state = grid->source->get_state (grid->board, place);
  g_autofree char *content = NULL;
  g_autofree char *extra = NULL;
  g_autofree char *name = NULL;

  if (state == cell->state && !even_if_unchanged)
    return;

  cell->state = state;
  content = grid->source->describe_state (state);
  if (grid->source->describe_extra != NULL)
    extra = grid->source->describe_extra (state);

  if (extra != NULL)
    /* Translators: a cell of a board, for screen readers: “Covered, row 3, column 7, 25% chance of a mine”.
     */
    name = g_strdup_printf (_ ("%s, row %d, column %d, %s"), content, place.row + 1, place.column + 1, extra);
  else
    /* Translators: a cell of a board, for screen readers. %s is what it shows, such as “Covered” or “64”. */
    name = g_strdup_printf (_ ("%s, row %d, column %d"), content, place.row + 1, place.column + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
name_cells (TnAccessibleGrid *grid, gboolean even_if_unchanged)
{
  for (int i = 0; i < count_parts (grid); i++)
    if (grid->parts[i] != NULL && !is_row (grid->parts[i]))
      name_cell (grid->parts[i], even_if_unchanged);
}

static TnGridPart *
ensure_part (TnAccessibleGrid *grid, TnPlace slot)
{
  TnGridPart **part = &grid->parts[slot.row * (grid->size.column + 1) + slot.column + 1];

  if (*part == NULL) {
    *part = g_object_new (TN_TYPE_GRID_PART, NULL);
    (*part)->grid = grid;
    (*part)->slot = slot;
    (*part)->context = gtk_at_context_create (get_role (*part), GTK_ACCESSIBLE (*part),
                                              gtk_widget_get_display (grid->board));
    if (!is_row (*part))
      name_cell (*part, TRUE);
  }

  return *part;
}

static GtkAccessible *
ref_part (TnAccessibleGrid *grid, int column, int row)
{
  if (grid == NULL || column >= grid->size.column || row >= grid->size.row)
    return NULL;

  return GTK_ACCESSIBLE (g_object_ref (ensure_part (grid, (TnPlace) { column, row })));
}

static GtkATContext *
tn_grid_part_get_at_context (GtkAccessible *accessible)
{
  TnGridPart *self = TN_GRID_PART (accessible);

  return self->context != NULL ? g_object_ref (self->context) : NULL;
}

static gboolean
tn_grid_part_get_platform_state (GtkAccessible *accessible, GtkAccessiblePlatformState state)
{
  TnGridPart *self = TN_GRID_PART (accessible);

  if (state == GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED)
    return self->grid != NULL && self->grid->focused == self;

  return state == GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSABLE && !is_row (self);
}

static GtkAccessible *
tn_grid_part_get_accessible_parent (GtkAccessible *accessible)
{
  TnGridPart *self = TN_GRID_PART (accessible);

  if (self->grid != NULL && is_row (self))
    return GTK_ACCESSIBLE (g_object_ref (self->grid->board));

  return ref_part (self->grid, WHOLE_ROW, self->slot.row);
}

static GtkAccessible *
tn_grid_part_get_first_accessible_child (GtkAccessible *accessible)
{
  TnGridPart *self = TN_GRID_PART (accessible);

  return is_row (self) ? ref_part (self->grid, 0, self->slot.row) : NULL;
}

static GtkAccessible *
tn_grid_part_get_next_accessible_sibling (GtkAccessible *accessible)
{
  TnGridPart *self = TN_GRID_PART (accessible);

  if (is_row (self))
    return ref_part (self->grid, WHOLE_ROW, self->slot.row + 1);

  return ref_part (self->grid, self->slot.column + 1, self->slot.row);
}

static graphene_rect_t
get_slot_bounds (TnAccessibleGrid *grid, int column, int row)
{
  return grid->source->get_bounds (grid->board, get_place (grid, (TnPlace) { column, row }));
}

/* Bounds are relative to the parent: the board for a row, and the row for a cell. */
static gboolean
tn_grid_part_get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  TnGridPart *self = TN_GRID_PART (accessible);
  graphene_rect_t first;
  graphene_rect_t bounds;

  if (self->grid == NULL)
    return FALSE;

  first = get_slot_bounds (self->grid, 0, self->slot.row);
  bounds = get_slot_bounds (self->grid, is_row (self) ? self->grid->size.column - 1 : self->slot.column,
                            self->slot.row);
  if (is_row (self))
    graphene_rect_union (&first, &bounds, &bounds);
  else
    graphene_rect_offset (&bounds, -first.origin.x, -first.origin.y);

  *x = (int) roundf (bounds.origin.x);
  *y = (int) roundf (bounds.origin.y);
  *width = (int) roundf (bounds.size.width);
  *height = (int) roundf (bounds.size.height);
  return TRUE;
}

static void
tn_grid_part_accessible_init (GtkAccessibleInterface *iface)
{
  iface->get_at_context = tn_grid_part_get_at_context;
  iface->get_platform_state = tn_grid_part_get_platform_state;
  iface->get_accessible_parent = tn_grid_part_get_accessible_parent;
  iface->get_first_accessible_child = tn_grid_part_get_first_accessible_child;
  iface->get_next_accessible_sibling = tn_grid_part_get_next_accessible_sibling;
  iface->get_bounds = tn_grid_part_get_bounds;
}

static void
tn_grid_part_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, get_role (TN_GRID_PART (object)));
}

static void
tn_grid_part_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_critical ("The role of a board's row or cell follows from its place, and can't be set");
}

static void
tn_grid_part_class_init (TnGridPartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tn_grid_part_get_property;
  object_class->set_property = tn_grid_part_set_property;
  g_object_class_override_property (object_class, 1, "accessible-role");
}

static void
tn_grid_part_init (TnGridPart *self)
{
}

TnAccessibleGrid *
tn_accessible_grid_new (GtkWidget *board, const TnCellSource *source, int columns, int rows)
{
  TnAccessibleGrid *grid = g_new0 (TnAccessibleGrid, 1);

  grid->board = board;
  grid->source = source;
  grid->board_size = grid->size = (TnPlace) { columns, rows };
  if (columns * rows > MAX_WHOLE_CELLS)
    grid->size = (TnPlace) { MIN (columns, WINDOW_SIDE), MIN (rows, WINDOW_SIDE) };
  grid->parts = g_new0 (TnGridPart *, count_parts (grid));
  return grid;
}

void
tn_accessible_grid_free (TnAccessibleGrid *grid)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (grid->board), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);

  /* All are detached first, so that a context on its way out can't call up a part that has gone. */
  for (int i = 0; i < count_parts (grid); i++)
    if (grid->parts[i] != NULL)
      grid->parts[i]->grid = NULL;

  for (int i = count_parts (grid) - 1; i >= 0; i--) {
    if (grid->parts[i] == NULL)
      continue;

    if (grid->parts[i]->context != NULL)
      g_object_run_dispose (G_OBJECT (grid->parts[i]->context));
    g_clear_object (&grid->parts[i]->context);
    g_object_unref (grid->parts[i]);
  }

  g_free ((gpointer) grid->parts);
  g_free (grid);
}

GtkAccessible *
tn_accessible_grid_get_first_row (TnAccessibleGrid *grid)
{
  return ref_part (grid, WHOLE_ROW, 0);
}

void
tn_accessible_grid_refresh (TnAccessibleGrid *grid)
{
  name_cells (grid, FALSE);
}

/* Along one axis: the window stays put until the cursor leaves it, and then centres on the cursor. */
static int
follow_cursor (int origin, int size, int board_size, int cursor)
{
  if (cursor >= origin && cursor < origin + size)
    return origin;

  return CLAMP (cursor - size / 2, 0, board_size - size);
}

static void
set_focused (TnAccessibleGrid *grid, TnGridPart *cell)
{
  TnGridPart *previous = grid->focused;

  if (cell == previous)
    return;

  grid->focused = cell;
  if (previous != NULL)
    gtk_accessible_update_platform_state (GTK_ACCESSIBLE (previous), GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
  if (cell == NULL) {
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (grid->board), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);
  } else {
    gtk_accessible_update_relation (GTK_ACCESSIBLE (grid->board), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT,
                                    cell, -1);
    gtk_accessible_update_platform_state (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
  }
}

void
tn_accessible_grid_set_cursor (TnAccessibleGrid *grid, TnPlace cursor, gboolean takes_focus)
{
  TnPlace origin = {
    follow_cursor (grid->origin.column, grid->size.column, grid->board_size.column, cursor.column),
    follow_cursor (grid->origin.row, grid->size.row, grid->board_size.row, cursor.row),
  };
  TnPlace slot = { cursor.column - origin.column, cursor.row - origin.row };

  if (origin.column != grid->origin.column || origin.row != grid->origin.row) {
    set_focused (grid, NULL);
    grid->origin = origin;
    name_cells (grid, TRUE);
  }

  set_focused (grid, takes_focus && gtk_widget_has_focus (grid->board) ? ensure_part (grid, slot) : NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-bar.h"

#include <math.h>

#include "ui/widgets/tn-placing.h"

#define GAP 6

static int
scale (const TnBar *bar, int length)
{
  return (int) ceil (length * bar->middle_scale);
}

static int
get_width_with_gap (GtkWidget *part)
{
  return tn_is_shown (part) ? tn_get_natural_width (part) + GAP : 0;
}

static int
get_end_width (const TnBar *bar)
{
  int width = 0;

  for (int i = 0; i < TN_BAR_MAX_END; i++)
    width += get_width_with_gap (bar->end[i]);
  return width;
}

static int
get_sides_height (const TnBar *bar)
{
  int height = tn_get_height_for (bar->start, -1);

  for (int i = 0; i < TN_BAR_MAX_END; i++)
    height = MAX (height, tn_get_height_for (bar->end[i], -1));
  return height;
}

static gboolean
needs_two_rows (const TnBar *bar, int width)
{
  int sides = get_width_with_gap (bar->start) + get_end_width (bar);

  return sides > 0 && tn_is_shown (bar->middle) &&
         sides + scale (bar, tn_get_least_width (bar->middle)) > width;
}

int
tn_bar_get_natural_width (const TnBar *bar)
{
  return get_width_with_gap (bar->start) + scale (bar, tn_get_natural_width (bar->middle)) +
         get_end_width (bar);
}

int
tn_bar_get_height (const TnBar *bar, int width)
{
  int sides = get_sides_height (bar);
  int middle = scale (bar, tn_get_height_for (bar->middle, -1));

  return needs_two_rows (bar, width) ? sides + GAP + middle : MAX (sides, middle);
}

static void
place_in_row (GtkWidget *part, const GtkAllocation *row, int x)
{
  int height = tn_get_height_for (part, -1);

  tn_place (part,
            (GtkAllocation) { x, row->y + (row->height - height) / 2, tn_get_natural_width (part), height });
}

/* It stays between `from` and `to`, as near to the row's centre as it can. */
static void
place_middle (const TnBar *bar, const GtkAllocation *row, int from, int to)
{
  int height = scale (bar, tn_get_height_for (bar->middle, -1));
  int width = gtk_widget_get_hexpand (bar->middle)
                  ? to - from
                  : MIN (scale (bar, tn_get_natural_width (bar->middle)), to - from);
  gboolean is_last = bar->middle_is_last && from > row->x;
  int x = is_last ? to - width : CLAMP (row->x + (row->width - width) / 2, from, to - width);

  tn_place_scaled (bar->middle, (GtkAllocation) { x, row->y + (row->height - height) / 2, width, height },
                   bar->middle_scale);
}

void
tn_bar_place (const TnBar *bar, GtkAllocation box)
{
  gboolean has_two_rows = needs_two_rows (bar, box.width);
  GtkAllocation row = { box.x, box.y, box.width, has_two_rows ? get_sides_height (bar) : box.height };
  int end = box.x + box.width - get_end_width (bar);
  int x = end + GAP;

  place_in_row (bar->start, &row, box.x);
  for (int i = 0; i < TN_BAR_MAX_END; i++) {
    place_in_row (bar->end[i], &row, x);
    x += get_width_with_gap (bar->end[i]);
  }

  if (!tn_is_shown (bar->middle))
    return;

  if (has_two_rows)
    place_middle (
        bar, &(GtkAllocation) { box.x, box.y + row.height + GAP, box.width, box.height - row.height - GAP },
        box.x, box.x + box.width);
  else
    place_middle (bar, &row, box.x + get_width_with_gap (bar->start), end);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tn-page-layout.h"

#define SPACING 6
#define NARROW_WIDTH 500
#define SHORT_HEIGHT 400
#define MESSAGE_HEIGHT 54
#define MESSAGE_WIDTH 680

/* Bars are never squeezed below this to match a small board. */
#define BAR_WIDTH 420

/* The controls join the top bar at this width. It is fixed, so that a growing figure can't move the board. */
#define SINGLE_BAR_WIDTH 600

static int
get_natural (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

/* The widget's natural width, or as near to it as the room and its minimum allow. */
static int
fit_width (GtkWidget *widget, int room)
{
  int minimum;
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static void
place (GtkWidget *widget, GtkAllocation box)
{
  GtkWidget *page = gtk_widget_get_parent (widget);

  if (gtk_widget_get_direction (page) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (page) - box.x - box.width;
  gtk_widget_size_allocate (widget, &box, -1);
}

/* Places a widget at its natural height, centred on a bar. */
static void
place_in_bar (GtkWidget *widget, const GtkAllocation *bar, int x, int width)
{
  int height;

  width = MAX (width, fit_width (widget, 0));
  height = get_natural (widget, GTK_ORIENTATION_VERTICAL, width);
  place (widget, (GtkAllocation) { x, bar->y + (bar->height - height) / 2, width, height });
}

/* Beside the selector where there is room, and otherwise pinned to its lower edge. */
static void
place_badge (GtkWidget *badge, const GtkAllocation *bar, int selector_width, int room)
{
  int width = get_natural (badge, GTK_ORIENTATION_HORIZONTAL, -1);
  GtkAllocation edge = { .y = bar->y + bar->height + 1 };

  if (width + 2 * SPACING <= room)
    place_in_bar (badge, bar, bar->x + selector_width + SPACING, width);
  else
    place_in_bar (badge, &edge, bar->x + MAX (selector_width - width, 0) / 2, width);
}

static void
place_top_bar (GtkWidget *const slots[TN_N_SLOTS], const GtkAllocation *bar, gboolean with_controls)
{
  int controls_width = with_controls ? fit_width (slots[TN_SLOT_CONTROLS], bar->width) : 0;
  int room = bar->width - (with_controls ? controls_width + 2 * SPACING : 0);
  int counters_width =
      fit_width (slots[TN_SLOT_COUNTERS], room - SPACING - fit_width (slots[TN_SLOT_SELECTOR], 0));
  int selector_width = fit_width (slots[TN_SLOT_SELECTOR], room - SPACING - counters_width);
  int counters_x = room - counters_width;

  if (with_controls) {
    counters_x = CLAMP ((bar->width - counters_width) / 2, selector_width + SPACING, counters_x);
    place_in_bar (slots[TN_SLOT_CONTROLS], bar, bar->x + bar->width - controls_width, controls_width);
  }

  place_in_bar (slots[TN_SLOT_SELECTOR], bar, bar->x, selector_width);
  place_in_bar (slots[TN_SLOT_COUNTERS], bar, bar->x + counters_x, counters_width);
  if (gtk_widget_get_visible (slots[TN_SLOT_BADGE]))
    place_badge (slots[TN_SLOT_BADGE], bar, selector_width, counters_x - selector_width);
}

/* Centres a widget on an area, but keeps it on the page. */
static void
place_over (GtkWidget *widget, const GtkAllocation *area, int width, int page_height)
{
  int height = get_natural (widget, GTK_ORIENTATION_VERTICAL, width);
  int y = MIN (area->y + (area->height - height) / 2, page_height - SPACING / 2 - height);

  place (widget, (GtkAllocation) { area->x + (area->width - width) / 2, MAX (y, 0), width, height });
}

static gboolean
is_shown (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_visible (widget);
}

static int
get_bar_height (GtkWidget *first, GtkWidget *second)
{
  int first_height = get_natural (first, GTK_ORIENTATION_VERTICAL, -1);
  int second_height = get_natural (second, GTK_ORIENTATION_VERTICAL, -1);

  return MAX (first_height, second_height);
}

void
tn_page_layout_allocate (GtkWidget *const slots[TN_N_SLOTS], TnBoard *board, int width, int height)
{
  GtkWidget *message = slots[TN_SLOT_MESSAGE];
  gboolean is_short = height < SHORT_HEIGHT;
  gboolean single_bar = width >= SINGLE_BAR_WIDTH && (is_short || message != NULL);
  gboolean has_bottom = !(single_bar && is_short);
  int margin = width < NARROW_WIDTH || is_short ? SPACING : 3 * SPACING;
  int gap = width < NARROW_WIDTH || is_short ? SPACING : 2 * SPACING;
  GtkAllocation top = { .y = gap / 2,
                        .height = get_bar_height (slots[TN_SLOT_SELECTOR], slots[TN_SLOT_COUNTERS]) };
  GtkAllocation bottom = { 0 };
  GtkAllocation middle = { .x = margin, .y = top.y + top.height + gap, .width = width - 2 * margin };
  int board_width;

  if (has_bottom) {
    bottom.height = get_natural (slots[TN_SLOT_CONTROLS], GTK_ORIENTATION_VERTICAL, -1);
    bottom.height = MAX (bottom.height, message != NULL ? MESSAGE_HEIGHT : 0);
    bottom.y = height - gap - bottom.height;
  }

  middle.height = (has_bottom ? bottom.y : height) - gap - middle.y;
  middle.height = MAX (middle.height, get_natural (slots[TN_SLOT_BOARD], GTK_ORIENTATION_VERTICAL, -1));
  middle.width = MAX (middle.width, fit_width (slots[TN_SLOT_BOARD], 0));
  place (slots[TN_SLOT_BOARD], middle);

  board_width = tn_board_get_width_in (board, middle.width, middle.height);
  top.width =
      MAX (board_width, single_bar && is_short
                            ? middle.width
                            : BAR_WIDTH + (single_bar ? fit_width (slots[TN_SLOT_CONTROLS], width) : 0));
  top.width = bottom.width = MIN (top.width, middle.width);
  top.x = bottom.x = (width - top.width) / 2;

  place_top_bar (slots, &top, single_bar);
  if (!single_bar)
    place_in_bar (slots[TN_SLOT_CONTROLS], &bottom, bottom.x, bottom.width);

  if (is_shown (message)) {
    int room = has_bottom ? MIN (middle.width, MESSAGE_WIDTH) : middle.width;
    int message_width = MAX (fit_width (message, room), MIN (top.width, room));

    place_over (message, has_bottom ? &bottom : &top, message_width, height);
  }
  if (is_shown (slots[TN_SLOT_CARD]))
    place_over (slots[TN_SLOT_CARD], &middle, fit_width (slots[TN_SLOT_CARD], middle.width), height);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-page-layout.h"

#define SPACING 6
#define NARROW_WIDTH 500
#define MESSAGE_PADDING 10
#define MESSAGE_WIDTH 680

/* Bars are never squeezed below this to match a small board. */
#define BAR_WIDTH 480
#define FULL_BAR_WIDTH 620 /* With the controls in it too. */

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
  GtkAllocation edge = { .y = bar->y + bar->height };

  if (width + 2 * SPACING <= room)
    place_in_bar (badge, bar, bar->x + selector_width + SPACING, width);
  else
    place_in_bar (badge, &edge, bar->x + MAX (selector_width - width, 0) / 2, width);
}

/* The controls and the touch controls are placed only if they are given. */
static void
place_top_bar (GtkWidget *const slots[TN_N_SLOTS],
               const GtkAllocation *bar,
               GtkWidget *controls,
               GtkWidget *touch)
{
  GtkWidget *at_end[] = { controls, touch };
  int room = bar->width;
  int counters_width;
  int counters_x;
  int selector_width;

  for (gsize i = 0; i < G_N_ELEMENTS (at_end); i++) {
    if (at_end[i] != NULL) {
      int width = fit_width (at_end[i], room / 3);

      place_in_bar (at_end[i], bar, bar->x + room - width, width);
      room -= width + SPACING;
    }
  }

  counters_width =
      fit_width (slots[TN_SLOT_COUNTERS], room - SPACING - fit_width (slots[TN_SLOT_SELECTOR], 0));
  selector_width = fit_width (slots[TN_SLOT_SELECTOR], room - SPACING - counters_width);
  counters_x = room - counters_width;
  if (controls != NULL)
    counters_x = CLAMP ((bar->width - counters_width) / 2, selector_width + SPACING, counters_x);

  place_in_bar (slots[TN_SLOT_SELECTOR], bar, bar->x, selector_width);
  place_in_bar (slots[TN_SLOT_COUNTERS], bar, bar->x + counters_x, counters_width);
  if (gtk_widget_get_visible (slots[TN_SLOT_BADGE]))
    place_badge (slots[TN_SLOT_BADGE], bar, selector_width, counters_x - selector_width);
}

static void
place_bottom_bar (const GtkAllocation *bar, GtkWidget *controls, GtkWidget *touch)
{
  int controls_width = controls != NULL ? fit_width (controls, bar->width) : 0;

  if (controls != NULL)
    place_in_bar (controls, bar, bar->x, bar->width);
  if (touch != NULL) {
    int width = fit_width (touch, bar->width - controls_width);

    place_in_bar (touch, bar, bar->x + (bar->width - width) / 2, width);
  }
}

/* Centres a widget on an area, but keeps it on the page. */
static void
place_over (GtkWidget *widget, const GtkAllocation *area, int width, int least_height)
{
  int page_height = gtk_widget_get_height (gtk_widget_get_parent (widget));
  int natural_height = get_natural (widget, GTK_ORIENTATION_VERTICAL, width);
  int height = MAX (natural_height, least_height);
  int y = MIN (area->y + (area->height - height) / 2, page_height - SPACING / 2 - height);

  place (widget, (GtkAllocation) { area->x + (area->width - width) / 2, MAX (y, 0), width, height });
}

static gboolean
is_shown (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_visible (widget);
}

/* Returns the widget if it is to be placed. */
static GtkWidget *
show_if (GtkWidget *widget, gboolean wanted)
{
  if (widget != NULL)
    gtk_widget_set_child_visible (widget, wanted);

  return wanted ? widget : NULL;
}

static gboolean
has_touch_screen (GtkWidget *widget)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));

  return seat != NULL && (gdk_seat_get_capabilities (seat) & GDK_SEAT_CAPABILITY_TOUCH);
}

static int
get_bar_height (GtkWidget *first, GtkWidget *second)
{
  int first_height = get_natural (first, GTK_ORIENTATION_VERTICAL, -1);
  int second_height = second != NULL ? get_natural (second, GTK_ORIENTATION_VERTICAL, -1) : 0;

  return MAX (first_height, second_height);
}

typedef struct {
  gboolean controls_on_top;
  GtkAllocation top;
  GtkAllocation middle;
  GtkAllocation bottom; /* It has no height in a window that is short and wide. */
} Bands;

static Bands
divide_page (GtkWidget *const slots[TN_N_SLOTS], TnBoard *board, int width, int height)
{
  gboolean has_message = slots[TN_SLOT_MESSAGE] != NULL;
  gboolean is_short = height < TN_PAGE_SHORT_HEIGHT;
  gboolean is_tight = is_short || width < NARROW_WIDTH;
  int margin = is_tight ? SPACING : 3 * SPACING;
  int gap = is_short ? SPACING / 2 : MIN (margin, 2 * SPACING);
  Bands bands = { .controls_on_top = width >= SINGLE_BAR_WIDTH && (is_short || has_message) };
  int bar_width = BAR_WIDTH;

  if (bands.controls_on_top)
    bar_width = is_short ? width : FULL_BAR_WIDTH;

  bands.top = (GtkAllocation) { .y = gap / 2,
                                .height = get_bar_height (slots[TN_SLOT_SELECTOR], slots[TN_SLOT_COUNTERS]) };
  bands.bottom.y = height;
  if (!(bands.controls_on_top && is_short)) {
    bands.bottom.height = get_bar_height (slots[TN_SLOT_CONTROLS], slots[TN_SLOT_TOUCH]);
    /* A message has two lines, as a counter does, and some padding. */
    if (has_message)
      bands.bottom.height = MAX (bands.bottom.height, bands.top.height + (is_short ? 0 : MESSAGE_PADDING));
    bands.bottom.y -= gap + bands.bottom.height;
  }

  bands.middle = (GtkAllocation) { margin, bands.top.y + bands.top.height + gap, width - 2 * margin };
  bands.middle.height = MAX (bands.bottom.y - gap - bands.middle.y,
                             get_natural (slots[TN_SLOT_BOARD], GTK_ORIENTATION_VERTICAL, -1));
  bands.middle.width = MAX (bands.middle.width, fit_width (slots[TN_SLOT_BOARD], 0));

  bar_width = MAX (bar_width, tn_board_get_width_in (board, bands.middle.width, bands.middle.height));
  bands.top.width = bands.bottom.width = MIN (bar_width, bands.middle.width);
  bands.top.x = bands.bottom.x = (width - bands.top.width) / 2;
  return bands;
}

/* At the foot of the page, or over all of the top bar if the board loses less by that. */
static void
place_note (GtkWidget *note, TnBoard *board, const Bands *bands, gboolean bottom_is_free)
{
  GtkWidget *page = gtk_widget_get_parent (note);
  int room = MIN (bands->middle.width, MESSAGE_WIDTH);
  int width = MAX (fit_width (note, room), MIN (bands->top.width, room));
  int height = MAX (get_natural (note, GTK_ORIENTATION_VERTICAL, width), bands->top.height + SPACING);
  int foot = bottom_is_free ? gtk_widget_get_height (page) - SPACING / 2 : bands->bottom.y;
  GtkAllocation low = { (gtk_widget_get_width (page) - width) / 2, MAX (foot - height, 0), width, height };
  int high_width = MAX (width, bands->top.width);
  GtkAllocation high = { (gtk_widget_get_width (page) - high_width) / 2, 0, high_width, height };

  if (bottom_is_free)
    low.y = MIN (low.y, bands->bottom.y + (bands->bottom.height - height) / 2);

  place (note, tn_board_weigh_covering (board, page, &high) < tn_board_weigh_covering (board, page, &low)
                   ? high
                   : low);
}

void
tn_page_layout_allocate (GtkWidget *const slots[TN_N_SLOTS], TnBoard *board, int width, int height)
{
  Bands bands = divide_page (slots, board, width, height);
  GtkWidget *message = slots[TN_SLOT_MESSAGE];
  gboolean has_bottom = bands.bottom.height > 0;
  gboolean wants_touch = width < NARROW_WIDTH || has_touch_screen (slots[TN_SLOT_BOARD]);
  GtkWidget *touch = show_if (slots[TN_SLOT_TOUCH], wants_touch && !is_shown (message));
  GtkWidget *controls =
      show_if (slots[TN_SLOT_CONTROLS], (bands.controls_on_top && has_bottom) || !is_shown (message));

  place (slots[TN_SLOT_BOARD], bands.middle);
  place_top_bar (slots, &bands.top, bands.controls_on_top ? controls : NULL, has_bottom ? NULL : touch);
  if (has_bottom)
    place_bottom_bar (&bands.bottom, bands.controls_on_top ? NULL : controls, touch);

  if (is_shown (message)) {
    const GtkAllocation *bar = has_bottom ? &bands.bottom : &bands.top;
    int room = has_bottom ? MIN (bands.middle.width, MESSAGE_WIDTH) : bands.middle.width;

    place_over (message, bar, MAX (fit_width (message, room), MIN (bar->width, room)), bar->height);
  }
  if (is_shown (slots[TN_SLOT_NOTE]))
    place_note (slots[TN_SLOT_NOTE], board, &bands, bands.controls_on_top && has_bottom && touch == NULL);
  if (is_shown (slots[TN_SLOT_CARD]))
    place_over (slots[TN_SLOT_CARD], &bands.middle, fit_width (slots[TN_SLOT_CARD], bands.middle.width), 0);
}

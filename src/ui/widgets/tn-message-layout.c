/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-message-layout.h"

#include "ui/widgets/tn-placing.h"

#define COLUMN_GAP 10
#define ROW_GAP 6

typedef struct {
  GtkAllocation title;
  GtkAllocation body;
  GtkAllocation buttons;
  GtkAllocation corner;
  int height;
} Arrangement;

static int
get_column_width (GtkWidget *part)
{
  return tn_is_shown (part) ? tn_get_natural_width (part) + COLUMN_GAP : 0;
}

static GtkAllocation
fit_box (GtkWidget *part, int x, int y, int width)
{
  return (GtkAllocation) { x, y, width, tn_get_height_for (part, width) };
}

/* The first row has the title, or the body if there is none. */
static Arrangement
arrange_as (const TnMessageParts *parts, int width, gboolean buttons_in_first_row)
{
  gboolean has_title = tn_is_shown (parts->title);
  int corner_width = tn_get_natural_width (parts->corner);
  int lead_width = width - corner_width - (buttons_in_first_row ? get_column_width (parts->buttons) : 0);
  Arrangement boxes = { .corner = fit_box (parts->corner, width - corner_width, 0, corner_width) };
  GtkAllocation *lead = has_title ? &boxes.title : &boxes.body;

  *lead = fit_box (has_title ? parts->title : parts->body, 0, 0, lead_width);
  if (buttons_in_first_row)
    boxes.buttons =
        fit_box (parts->buttons, lead_width + COLUMN_GAP, 0, tn_get_natural_width (parts->buttons));

  boxes.height = MAX (lead->height, MAX (boxes.buttons.height, boxes.corner.height));
  lead->y = (boxes.height - lead->height) / 2;
  if (buttons_in_first_row || !tn_is_shown (parts->buttons)) {
    boxes.buttons.y = (boxes.height - boxes.buttons.height) / 2;
    boxes.corner.y = (boxes.height - boxes.corner.height) / 2;
  }

  if (has_title && tn_is_shown (parts->scroller)) {
    boxes.body = fit_box (parts->body, 0, boxes.height + (buttons_in_first_row ? ROW_GAP / 2 : 0), width);
    boxes.height = boxes.body.y + boxes.body.height;
  }
  if (!buttons_in_first_row && tn_is_shown (parts->buttons)) {
    boxes.buttons = fit_box (parts->buttons, 0, boxes.height + ROW_GAP, width);
    boxes.height += ROW_GAP + boxes.buttons.height;
  }

  return boxes;
}

static Arrangement
arrange (const TnMessageParts *parts, int width)
{
  Arrangement stacked = arrange_as (parts, width, FALSE);
  int lead_width = width - tn_get_natural_width (parts->corner) - get_column_width (parts->buttons);
  int wanted_width = tn_is_shown (parts->title) ? tn_get_natural_width (parts->title)
                                                : MIN (tn_get_natural_width (parts->body), width / 2);
  Arrangement compact;

  if (lead_width < MAX (wanted_width, tn_get_least_width (parts->scroller)))
    return stacked;

  compact = arrange_as (parts, width, TRUE);
  return compact.height <= stacked.height ? compact : stacked;
}

/* How much height the body can give up by scrolling. */
static int
get_slack (const TnMessageParts *parts, const Arrangement *boxes)
{
  int least = 2 * tn_get_line_height (parts->body);

  if (!tn_is_shown (parts->title))
    least = MAX (least, tn_get_height_for (parts->corner, -1));
  if (boxes->buttons.x > 0 && !tn_is_shown (parts->title))
    least = MAX (least, boxes->buttons.height);

  return MAX (boxes->body.height - least, 0);
}

void
tn_message_layout_measure (
    const TnMessageParts *parts, GtkOrientation orientation, int for_size, int *minimum, int *natural)
{
  int corner = tn_get_natural_width (parts->corner);
  int beside = corner + get_column_width (parts->buttons);
  int body = tn_get_natural_width (parts->body);
  int least_text = MAX (tn_get_least_width (parts->title), tn_get_least_width (parts->scroller));
  int least_width = MAX (least_text + corner, tn_get_least_width (parts->buttons));
  int natural_width =
      tn_is_shown (parts->title) ? MAX (body, tn_get_natural_width (parts->title) + beside) : body + beside;
  Arrangement boxes;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = least_width;
    *natural = MAX (natural_width, least_width);
    return;
  }

  boxes = arrange (parts, MAX (for_size < 0 ? natural_width : for_size, least_width));
  *natural = boxes.height;
  *minimum = for_size < 0 ? 0 : boxes.height - get_slack (parts, &boxes);
}

void
tn_message_layout_allocate (const TnMessageParts *parts, int width, int height)
{
  Arrangement boxes = arrange (parts, width);
  int shortfall = CLAMP (boxes.height - height, 0, get_slack (parts, &boxes));

  boxes.body.height -= shortfall;
  if (boxes.buttons.x == 0) {
    boxes.buttons.y -= shortfall;
  } else if (!tn_is_shown (parts->title)) {
    boxes.buttons.y -= shortfall / 2;
  }
  if (shortfall > 0 && !tn_is_shown (parts->title))
    boxes.corner.y = MAX (boxes.corner.y - shortfall / 2, 0);

  tn_place (parts->title, boxes.title);
  tn_place (parts->scroller, boxes.body);
  tn_place (parts->buttons, boxes.buttons);
  tn_place (parts->corner, boxes.corner);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-frame-layout.h"

#include <math.h>

#include "ui/page/tn-bar.h"
#include "ui/widgets/tn-placing.h"
#include "ui/widgets/tn-theme.h"

#define SPACING 6
#define GIVE_WAY_MS 200

/* From this width the tools are in the top bar, and below this height a message goes beside the board. */
#define WIDE_WIDTH 560
#define SHORT_HEIGHT 420

/* The bars are never squeezed below this to match a small board. */
#define BAR_WIDTH 440

/* The counters grow with a frame that is larger than this, up to a limit. */
#define PLAIN_WIDTH 900.0
#define PLAIN_HEIGHT 720.0
#define LARGEST_SCALE 1.5

/* In lines of text. A wide frame always keeps some room for a message, and any frame keeps more if the board
 * has no use for it. */
#define KEPT_LINES 5
#define SPARE_LINES_WIDE 6.5
#define SPARE_LINES_NARROW 18
#define LONGEST_LINE 44
#define SIDE_LINE 12
#define SHORTEST_LINE 9

/* A message scrolls sooner than leave the board less than this share of the room. */
#define LEAST_BOARD_SHARE 0.32

struct _TnFrameLayout {
  GtkLayoutManager parent_instance;

  GtkWidget *slots[TN_N_SLOTS];

  /* How far the board has given way, and the size of frame for which that was worked out. */
  AdwAnimation *giving_way;
  int given;
  int width;
  int height;
  gboolean is_reset;
  gboolean is_allocating;
};

G_DEFINE_FINAL_TYPE (TnFrameLayout, tn_frame_layout, GTK_TYPE_LAYOUT_MANAGER)

/* Where everything is while the board is at rest. */
typedef struct {
  gboolean is_wide;
  gboolean is_short;
  int line;
  int gap;
  TnBar top_bar;
  TnBar bottom_bar;
  GtkAllocation top;
  GtkAllocation bottom;
  GtkAllocation middle; /* For the board and a message. */
  GtkAllocation room;   /* For the board. */
  graphene_size_t board;
} Plan;

static void
fill_bars (Plan *plan, GtkWidget *const slots[TN_N_SLOTS], int width, int height)
{
  double scale = CLAMP (fmin (width / PLAIN_WIDTH, height / PLAIN_HEIGHT), 1, LARGEST_SCALE);

  plan->top_bar = (TnBar) { slots[TN_SLOT_SELECTOR], slots[TN_SLOT_COUNTERS], .middle_scale = scale,
                            .middle_is_last = !plan->is_wide };
  plan->bottom_bar = (TnBar) { .middle = slots[TN_SLOT_FOOTER], .middle_scale = 1 };
  if (plan->is_wide) {
    plan->top_bar.end[0] = slots[TN_SLOT_TOUCH];
    plan->top_bar.end[1] = slots[TN_SLOT_AIDS];
    plan->top_bar.end[2] = slots[TN_SLOT_TOOLS];
  } else if (slots[TN_SLOT_FOOTER] == NULL) {
    plan->bottom_bar = (TnBar) { slots[TN_SLOT_AIDS], slots[TN_SLOT_TOUCH], { slots[TN_SLOT_TOOLS] }, 1 };
  }
}

static void
line_up (GtkAllocation *box, const TnBar *bar, const Plan *plan)
{
  int wanted = MAX ((int) plan->board.width, MAX (BAR_WIDTH, tn_bar_get_natural_width (bar)));

  box->width = plan->is_short ? plan->middle.width : MIN (wanted, plan->middle.width);
  box->x = plan->middle.x + (plan->middle.width - box->width) / 2;
}

static void
keep_room_for_message (Plan *plan, TnBoard *board)
{
  int kept = plan->is_wide ? KEPT_LINES * plan->line + plan->gap : 0;
  int most = (int) ((plan->is_wide ? SPARE_LINES_WIDE : SPARE_LINES_NARROW) * plan->line) + plan->gap;
  graphene_size_t size = tn_board_get_size_in (board, plan->room.width, plan->room.height);
  int spare = plan->room.height - (int) ceilf (size.height);

  plan->room.height -= MIN (CLAMP (spare, kept, most), (int) (plan->room.height * (1 - LEAST_BOARD_SHARE)));
}

static Plan
make_plan (TnFrameLayout *self, GtkWidget *frame, int width, int height)
{
  TnBoard *board = tn_frame_layout_get_board (self);
  Plan plan = { .is_wide = width >= WIDE_WIDTH, .line = tn_get_line_height (frame) };
  int margin;

  plan.is_short = plan.is_wide && height < SHORT_HEIGHT;
  margin = plan.is_wide && !plan.is_short ? 3 * SPACING : SPACING;
  plan.gap = plan.is_short ? SPACING / 2 : MIN (margin, 2 * SPACING);

  if (self->slots[TN_SLOT_TOUCH] != NULL)
    gtk_widget_set_child_visible (self->slots[TN_SLOT_TOUCH], !plan.is_wide || tn_has_touch_screen (frame));
  fill_bars (&plan, self->slots, width, height);

  plan.middle = (GtkAllocation) { .x = margin, .width = width - 2 * margin };
  plan.top.y = plan.gap / 2;
  plan.top.height = tn_bar_get_height (&plan.top_bar, plan.middle.width);
  plan.bottom.height = tn_bar_get_height (&plan.bottom_bar, plan.middle.width);
  plan.bottom.y = height - (plan.bottom.height > 0 ? plan.bottom.height + MIN (plan.gap, SPACING) : 0);
  plan.middle.y = plan.top.y + plan.top.height + plan.gap;
  plan.middle.height = MAX (plan.bottom.y - plan.gap - plan.middle.y, 1);

  plan.room = plan.middle;
  if (!plan.is_short)
    keep_room_for_message (&plan, board);
  plan.board = tn_board_get_size_in (board, plan.room.width, plan.room.height);

  line_up (&plan.top, &plan.top_bar, &plan);
  line_up (&plan.bottom, &plan.bottom_bar, &plan);
  return plan;
}

/* As narrow as lets it fit the height, and no narrower than the room beside a centred board. */
static GtkAllocation
fit_beside (GtkWidget *part, const Plan *plan)
{
  const GtkAllocation *middle = &plan->middle;
  int free = (middle->width - (int) ceilf (plan->board.width)) / 2 - SPACING;
  int widest = (int) (middle->width * (1 - LEAST_BOARD_SHARE));
  int width = free >= SHORTEST_LINE * plan->line ? free : MIN (SIDE_LINE * plan->line, widest);
  int height;

  width = MAX (width, tn_get_least_width (part));
  while (width < widest && tn_get_height_for (part, width) > middle->height)
    width = MIN (width + plan->line, widest);

  height = MIN (tn_get_height_for (part, width), middle->height);
  return (GtkAllocation) { middle->x + middle->width - width, middle->y + (middle->height - height) / 2,
                           width, height };
}

/* Close under the board, and as high as it needs to reach to stay clear of the foot. */
static GtkAllocation
fit_under (GtkWidget *part, const Plan *plan, int least_width)
{
  const GtkAllocation *middle = &plan->middle;
  int widest = MIN (middle->width, LONGEST_LINE * plan->line);
  int width = MIN (MAX (tn_get_natural_width (part), least_width), widest);
  int height = MIN (tn_get_height_for (part, width), (int) (middle->height * (1 - LEAST_BOARD_SHARE)));
  int y;

  height = MAX (height, tn_get_least_height_for (part, width));
  y = MIN (plan->room.y + plan->room.height + plan->gap, middle->y + middle->height - height);
  return (GtkAllocation) { middle->x + (middle->width - width) / 2, y, width, height };
}

/* How much of the board's room a part would take. */
static int
get_intrusion (const GtkAllocation *box, const Plan *plan)
{
  if (plan->is_short)
    return box->width + SPACING;

  return MAX (plan->room.y + plan->room.height + plan->gap - box->y, 0);
}

static int
place_message (GtkWidget *message, const Plan *plan)
{
  GtkAllocation box =
      plan->is_short ? fit_beside (message, plan) : fit_under (message, plan, plan->top.width);

  tn_place (message, box);
  return get_intrusion (&box, plan);
}

/* In a small frame a card would hide too much of the board, so the board gives way as it does to a message.
 */
static int
place_card (GtkWidget *card, gboolean may_be_message, const Plan *plan)
{
  GtkAllocation box = plan->is_short ? fit_beside (card, plan) : fit_under (card, plan, 0);

  if (may_be_message && (plan->is_short || !plan->is_wide || get_intrusion (&box, plan) == 0)) {
    tn_place (card, box);
    return get_intrusion (&box, plan);
  }

  box.width = MIN (tn_get_natural_width (card), plan->middle.width - 2 * SPACING);
  box.x = plan->middle.x + (plan->middle.width - box.width) / 2;
  box.y = plan->middle.y;
  box.height = gtk_widget_get_valign (card) == GTK_ALIGN_END ? plan->middle.height : plan->room.height;
  tn_place (card, box);
  return 0;
}

static void
giving_way_cb (double given, gpointer data)
{
  TnFrameLayout *self = data;

  self->given = (int) round (given);
  if (!self->is_allocating)
    gtk_widget_queue_allocate (gtk_layout_manager_get_widget (GTK_LAYOUT_MANAGER (self)));
}

/* Within a game the board comes back only once there is no message, so that its size stays steady as one
 * follows another. */
static void
give_way (TnFrameLayout *self, GtkWidget *frame, int wanted, gboolean was_resized)
{
  gboolean may_come_back = was_resized || self->is_reset || !tn_is_shown (self->slots[TN_SLOT_MESSAGE]);
  AdwTimedAnimation *animation;
  int target;

  if (self->giving_way == NULL)
    self->giving_way = adw_timed_animation_new (
        frame, 0, 0, GIVE_WAY_MS, adw_callback_animation_target_new (giving_way_cb, self, NULL));

  animation = ADW_TIMED_ANIMATION (self->giving_way);
  target = (int) adw_timed_animation_get_value_to (animation);
  if (wanted == target || (wanted < target && !may_come_back))
    return;

  self->is_allocating = TRUE;
  adw_timed_animation_set_value_from (animation, self->given);
  adw_timed_animation_set_value_to (animation, wanted);
  adw_animation_play (self->giving_way);
  if (was_resized || !tn_theme_allows_motion (frame))
    adw_animation_skip (self->giving_way);
  self->is_allocating = FALSE;
}

/* A board with room on both sides stays in the centre for as long as it can. */
static GtkAllocation
shrink_room (const Plan *plan, int given)
{
  GtkAllocation room = plan->room;

  if (plan->is_short) {
    int width = MAX (room.width - given, 1);
    int shift = CLAMP (width - (int) ceilf (plan->board.width), 0, given);

    room.x += shift;
    room.width = width - shift;
  } else {
    room.height = MAX (room.height - given, 1);
  }

  if (plan->board.width == plan->board.height)
    return room;

  /* An oblong board turns with the shape of its room, and must not do so for a message. */
  if (plan->room.height > plan->room.width && room.height <= room.width) {
    room.x += (room.width - room.height + 1) / 2;
    room.width = room.height - 1;
  } else if (plan->room.height <= plan->room.width && room.height > room.width) {
    room.y += (room.height - room.width) / 2;
    room.height = room.width;
  }

  return room;
}

static void
tn_frame_layout_allocate (GtkLayoutManager *manager, GtkWidget *frame, int width, int height, int baseline)
{
  TnFrameLayout *self = TN_FRAME_LAYOUT (manager);
  GtkWidget *message = self->slots[TN_SLOT_MESSAGE];
  GtkWidget *card = self->slots[TN_SLOT_CARD];
  gboolean has_board = tn_is_shown (self->slots[TN_SLOT_BOARD]);
  Plan plan = make_plan (self, frame, width, height);
  int wanted = 0;

  tn_bar_place (&plan.top_bar, plan.top);
  tn_bar_place (&plan.bottom_bar, plan.bottom);

  if (tn_is_shown (message))
    wanted = place_message (message, &plan);
  else if (tn_is_shown (card))
    wanted = place_card (card, has_board, &plan);

  give_way (self, frame, wanted, width != self->width || height != self->height);
  self->width = width;
  self->height = height;
  self->is_reset = FALSE;

  plan.room = plan.middle = shrink_room (&plan, self->given);
  tn_place (self->slots[TN_SLOT_BOARD], plan.room);
  if (tn_is_shown (card) && tn_is_shown (message))
    place_card (card, FALSE, &plan);
}

/* The window sets the least size, and the frame makes do with it. */
static void
tn_frame_layout_measure (GtkLayoutManager *manager,
                         GtkWidget *frame,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = 0;
}

static GtkSizeRequestMode
tn_frame_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *frame)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
tn_frame_layout_finalize (GObject *object)
{
  g_clear_object (&TN_FRAME_LAYOUT (object)->giving_way);

  G_OBJECT_CLASS (tn_frame_layout_parent_class)->finalize (object);
}

static void
tn_frame_layout_class_init (TnFrameLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tn_frame_layout_finalize;
  manager_class->get_request_mode = tn_frame_layout_get_request_mode;
  manager_class->measure = tn_frame_layout_measure;
  manager_class->allocate = tn_frame_layout_allocate;
}

static void
tn_frame_layout_init (TnFrameLayout *self)
{
}

void
tn_frame_layout_set_child (TnFrameLayout *self, TnSlot slot, GtkWidget *child)
{
  self->slots[slot] = child;
}

GtkWidget *
tn_frame_layout_get_child (TnFrameLayout *self, TnSlot slot)
{
  return self->slots[slot];
}

void
tn_frame_layout_reset (TnFrameLayout *self)
{
  self->is_reset = TRUE;
  gtk_widget_queue_allocate (gtk_layout_manager_get_widget (GTK_LAYOUT_MANAGER (self)));
}

TnBoard *
tn_frame_layout_get_board (TnFrameLayout *self)
{
  GtkWidget *widget = self->slots[TN_SLOT_BOARD];

  while (widget != NULL && !TN_IS_BOARD (widget))
    widget = GTK_IS_SCROLLED_WINDOW (widget) ? gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (widget))
                                             : gtk_widget_get_first_child (widget);

  return TN_BOARD (widget);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/tn-exercise-view.h"

#include <glib/gi18n.h>

#include "learn/mines/tn-mines-lessons.h"
#include "ui/learn/tn-2048-drill-frame.h"
#include "ui/learn/tn-mines-drill-frame.h"
#include "ui/page/tn-lesson-link.h"
#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-focus.h"

struct _TnExerciseView {
  AdwBin parent_instance;

  TnExercise *exercise;
  TnDrillFrame *frame;
  GString *speech;

  AdwToolbarView *toolbar_view;
  AdwWindowTitle *title;
};

G_DEFINE_FINAL_TYPE (TnExerciseView, tn_exercise_view, ADW_TYPE_BIN)

static guint finished_signal;

static void
show_title (TnExerciseView *self)
{
  guint number = tn_exercise_get_number (self->exercise);
  guint count = tn_exercise_count_drills (self->exercise);
  g_autofree char *place = NULL;

  if (!tn_exercise_is_lesson (self->exercise))
    place = g_strdup_printf (_ ("Your mistake %u of %u"), number, count);
  else if (number > 0)
    /* Translators: the place of an exercise in a lesson. */
    place = g_strdup_printf (_ ("%u of %u"), number, count);

  adw_window_title_set_title (self->title, _ (tn_exercise_get_lesson (self->exercise)->title));
  adw_window_title_set_subtitle (self->title, place != NULL ? place : _ ("Example"));
}

static void
add_closing_buttons (TnExerciseView *self, TnMessage *message)
{
  const TnLesson *lesson = tn_exercise_get_lesson (self->exercise);
  gboolean is_lesson = tn_exercise_is_lesson (self->exercise);

  if (is_lesson)
    message->title = _ ("Lesson Complete");

  if (is_lesson && lesson->type == TN_GAME_MINES)
    /* Translators: a button that deals a whole minefield to play. */
    message->buttons[0] = (TnMessageButton) { _ ("Play a Board"), "exercise.play-board" };

  message->buttons[1] =
      (TnMessageButton) { is_lesson && tn_lesson_get_next (lesson) != NULL ? _ ("Next Lesson") : _ ("Done"),
                          "exercise.next", TRUE };
}

/* The task is the heading while it is the player's turn, so that the sentences under it can change. */
static TnMessage
outline_message (TnExerciseView *self)
{
  TnDrill *drill = tn_exercise_get_drill (self->exercise);
  TnDrillState state = tn_drill_get_state (drill);
  TnMessage message = { .title = tn_exercise_can_go_on (self->exercise) ? NULL : tn_drill_get_task (drill) };

  if (state == TN_DRILL_BOUNCED) {
    message.tone = TN_TONE_FAILURE;
    message.title = _ ("Not That Move");
    message.figures = tn_drill_get_task (drill);
  } else if (state == TN_DRILL_SOLVED) {
    message.tone = TN_TONE_SUCCESS;
    message.title = _ ("Correct");
  }

  if (tn_exercise_is_finished (self->exercise))
    add_closing_buttons (self, &message);
  else if (tn_exercise_can_go_on (self->exercise))
    message.buttons[1] = (TnMessageButton) { _ ("Next"), "exercise.next", TRUE };
  else if (tn_drill_can_explain (drill))
    message.buttons[1] =
        (TnMessageButton) { state == TN_DRILL_EXPLAINING ? _ ("Next Step") : _ ("Hint"), "help.hint" };

  if (!tn_exercise_is_lesson (self->exercise))
    message.buttons[0] = tn_link_to_lesson (tn_exercise_get_lesson (self->exercise));

  return message;
}

static void
compose_speech (TnExerciseView *self, const TnMessage *message, const char *sentences)
{
  const char *parts[] = { message->title, sentences, message->figures };
  GString *speech = g_string_truncate (self->speech, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (speech, "%s\n", parts[i]);

  if (message->buttons[1].suggested)
    /* Translators: for screen readers. %s is the label of a button, such as “Next”. */
    g_string_append_printf (speech, _ ("Press Enter for %s"), message->buttons[1].label);
}

static void
show (TnExerciseView *self)
{
  TnDrill *drill = tn_exercise_get_drill (self->exercise);
  g_auto (TnDrillText) text = tn_drill_frame_show (self->frame, drill);
  TnMessage message = outline_message (self);

  if (tn_exercise_is_introducing (self->exercise)) {
    tn_drill_text_clear (&text);
    text.speech = g_strdup (_ (tn_exercise_get_lesson (self->exercise)->introduction));
  }

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.hint", tn_drill_can_explain (drill));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.next",
                                 tn_exercise_can_go_on (self->exercise) ||
                                     tn_exercise_is_finished (self->exercise));

  message.markup = text.markup;
  message.text = text.markup == NULL ? text.speech : NULL;
  show_title (self);
  tn_message_area_show (tn_frame_get_message_area (TN_FRAME (self->frame)), TN_TOPIC_ADVICE, &message);
  compose_speech (self, &message, text.speech);
  tn_focus_board (GTK_WIDGET (self));
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, finished_signal, 0, NULL);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnExercise *exercise = TN_EXERCISE_VIEW (widget)->exercise;
  const TnLesson *next = tn_lesson_get_next (tn_exercise_get_lesson (exercise));

  if (!tn_exercise_is_finished (exercise))
    tn_exercise_go_on (exercise);
  else if (tn_exercise_is_lesson (exercise) && next != NULL)
    gtk_widget_activate_action (widget, "win.lesson", "s", next->id);
  else
    g_signal_emit (widget, finished_signal, 0, NULL);
}

static void
play_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TnRandom random = tn_random_from_seed (tn_random_make_seed ());
  g_autoptr (TnMinesGame) game =
      tn_mines_lesson_deal_board (tn_exercise_get_lesson (TN_EXERCISE_VIEW (widget)->exercise), &random);

  g_signal_emit (widget, finished_signal, 0, game);
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_drill_explain (tn_exercise_get_drill (TN_EXERCISE_VIEW (widget)->exercise));
}

/* A screen reader stops speaking when the focus moves, so the drill speaks each time that it has. */
static void
focus_board_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_focus_board (GTK_WIDGET (TN_EXERCISE_VIEW (widget)->frame));
  tn_announce (widget, TN_EXERCISE_VIEW (widget)->speech->str);
}

static void
tn_exercise_view_dispose (GObject *object)
{
  g_clear_object (&TN_EXERCISE_VIEW (object)->exercise);

  G_OBJECT_CLASS (tn_exercise_view_parent_class)->dispose (object);
}

static void
tn_exercise_view_finalize (GObject *object)
{
  g_string_free (TN_EXERCISE_VIEW (object)->speech, TRUE);

  G_OBJECT_CLASS (tn_exercise_view_parent_class)->finalize (object);
}

static void
tn_exercise_view_class_init (TnExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_exercise_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tn_exercise_view_finalize;

  finished_signal = g_signal_new ("finished", TN_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, TN_TYPE_GAME);

  gtk_widget_class_install_action (widget_class, "exercise.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "exercise.play-board", NULL, play_board_action);
  gtk_widget_class_install_action (widget_class, "help.hint", NULL, hint_action);
  gtk_widget_class_install_action (widget_class, "view.focus-board", NULL, focus_board_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/learn/tn-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TnExerciseView, toolbar_view);
  gtk_widget_class_bind_template_child (widget_class, TnExerciseView, title);
}

static void
tn_exercise_view_init (TnExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->speech = g_string_new (NULL);
}

GtkWidget *
tn_exercise_view_new (TnExercise *exercise)
{
  TnExerciseView *self = g_object_new (TN_TYPE_EXERCISE_VIEW, NULL);
  gboolean is_mines = tn_exercise_get_lesson (exercise)->type == TN_GAME_MINES;

  self->exercise = g_object_ref (exercise);
  self->frame = g_object_new (is_mines ? TN_TYPE_MINES_DRILL_FRAME : TN_TYPE_2048_DRILL_FRAME, NULL);
  adw_toolbar_view_set_content (self->toolbar_view, GTK_WIDGET (self->frame));

  g_signal_connect_object (exercise, "changed", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
  show (self);
  return GTK_WIDGET (self);
}

TnFrame *
tn_exercise_view_get_frame (TnExerciseView *self)
{
  return TN_FRAME (self->frame);
}

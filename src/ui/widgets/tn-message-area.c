/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-message-area.h"

#include <glib/gi18n.h>

#include "ui/widgets/tn-announce.h"
#include "ui/widgets/tn-focus.h"
#include "ui/widgets/tn-message-layout.h"

/* A shorter wait passes unmentioned. */
#define PATIENCE_MS 200

#define NEWS_MS 5000

typedef struct {
  TnMessage message;
  GStringChunk *strings;
  gboolean is_wait;
} Entry;

struct _TnMessageArea {
  GtkWidget parent_instance;

  Entry *entries[TN_N_TOPICS];
  guint patience_source; /* While it is set, the advice is a wait that is not yet shown. */
  guint news_source;
  GSimpleAction *dismiss_action;

  GtkWidget *title;
  GtkWidget *scroller;
  GtkWidget *body;
  GtkWidget *spinner;
  GtkWidget *sentences;
  GtkWidget *figures;
  GtkWidget *buttons;
  GtkWidget *corner;
  GtkMenuButton *details_button;
  GtkWidget *dismiss_button;
};

G_DEFINE_FINAL_TYPE (TnMessageArea, tn_message_area, GTK_TYPE_WIDGET)

static const char *
keep (Entry *entry, const char *text)
{
  return text != NULL ? g_string_chunk_insert (entry->strings, text) : NULL;
}

static Entry *
create_entry (const TnMessage *message)
{
  g_autofree char *escaped = message->text != NULL ? g_markup_escape_text (message->text, -1) : NULL;
  Entry *entry = g_new0 (Entry, 1);

  entry->strings = g_string_chunk_new (256);
  entry->message = (TnMessage) {
    .tone = message->tone,
    .title = keep (entry, message->title),
    .markup = keep (entry, escaped != NULL ? escaped : message->markup),
    .figures = keep (entry, message->figures),
    .details = message->details != NULL ? g_object_ref_sink (message->details) : NULL,
    .dismiss_action = keep (entry, message->dismiss_action),
  };
  for (int i = 0; i < TN_MESSAGE_MAX_BUTTONS; i++) {
    const TnMessageButton *button = &message->buttons[i];

    entry->message.buttons[i] = (TnMessageButton) { keep (entry, button->label), keep (entry, button->action),
                                                    button->suggested, keep (entry, button->full_name) };
  }

  return entry;
}

static void
free_entry (Entry *entry)
{
  g_clear_object (&entry->message.details);
  g_string_chunk_free (entry->strings);
  g_free (entry);
}

static const Entry *
find_top (TnMessageArea *self, gboolean counts_unshown_wait)
{
  for (int topic = TN_N_TOPICS - 1; topic >= 0; topic--)
    if (self->entries[topic] != NULL &&
        (counts_unshown_wait || topic != TN_TOPIC_ADVICE || self->patience_source == 0))
      return self->entries[topic];

  return NULL;
}

static void
show_label (GtkWidget *label, const char *text, gboolean is_markup)
{
  g_object_set (label, "use-markup", is_markup, "label", text != NULL ? text : "", "visible", text != NULL,
                NULL);
}

/* GTK's own call sets the name before the target, and then warns that the two don't match. */
static void
set_action (GtkActionable *button, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  if (target != NULL || gtk_actionable_get_action_target_value (button) != NULL)
    gtk_actionable_set_action_name (button, NULL);
  gtk_actionable_set_action_target_value (button, target);
  gtk_actionable_set_action_name (button, name);
}

/* The buttons are kept from one message to the next, and the focus with them. */
static void
show_buttons (TnMessageArea *self, const TnMessageButton *buttons)
{
  GtkWidget *child = gtk_widget_get_first_child (self->buttons);
  gboolean has_any = FALSE;

  for (int i = 0; i < TN_MESSAGE_MAX_BUTTONS; i++, child = gtk_widget_get_next_sibling (child)) {
    if (child == NULL) {
      child = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
      adw_wrap_box_append (ADW_WRAP_BOX (self->buttons), child);
    }

    gtk_widget_set_visible (child, buttons[i].label != NULL);
    if (buttons[i].label == NULL)
      continue;

    has_any = TRUE;
    gtk_button_set_label (GTK_BUTTON (child), buttons[i].label);
    gtk_widget_set_tooltip_text (child, buttons[i].full_name);
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    buttons[i].full_name != NULL ? buttons[i].full_name : buttons[i].label,
                                    -1);
    set_action (GTK_ACTIONABLE (child), buttons[i].action);
    gtk_widget_set_css_classes (
        child, (const char *[]) { "text-button", buttons[i].suggested ? "suggested-action" : NULL, NULL });
  }

  gtk_widget_set_visible (self->buttons, has_any);
}

static void
show_details (TnMessageArea *self, GtkWidget *details)
{
  GtkPopover *popover = gtk_menu_button_get_popover (self->details_button);

  gtk_widget_set_visible (GTK_WIDGET (self->details_button), details != NULL);
  if (popover == NULL && details != NULL) {
    popover = GTK_POPOVER (gtk_popover_new ());
    gtk_widget_add_css_class (GTK_WIDGET (popover), "details");
    gtk_menu_button_set_popover (self->details_button, GTK_WIDGET (popover));
  }

  if (popover != NULL && gtk_popover_get_child (popover) != details) {
    gtk_popover_popdown (popover);
    gtk_popover_set_child (popover, details);
  }
}

static void
show_entry (TnMessageArea *self, const Entry *entry)
{
  static const char *const tones[] = {
    [TN_TONE_SUCCESS] = "won", [TN_TONE_FAILURE] = "lost", [TN_TONE_RECORD] = "record"
  };
  const TnMessage *message = &entry->message;
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean has_dismiss_button = message->dismiss_action != NULL && !entry->is_wait;

  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]) { tones[message->tone], NULL });

  /* A message that comes with its page need not fade in, and launch is spared those frames. */
  if (page != NULL && !gtk_widget_get_mapped (page))
    gtk_widget_add_css_class (GTK_WIDGET (self), "at-once");

  show_label (self->title, message->title, FALSE);
  show_label (self->sentences, message->markup, TRUE);
  show_label (self->figures, message->figures, FALSE);
  gtk_widget_set_visible (self->scroller, message->markup != NULL || message->figures != NULL);
  gtk_widget_set_visible (self->spinner, entry->is_wait);
  show_buttons (self, message->buttons);
  show_details (self, message->details);

  gtk_widget_set_visible (self->dismiss_button, has_dismiss_button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->dismiss_button), message->dismiss_action);
  gtk_widget_set_visible (self->corner, has_dismiss_button || message->details != NULL);
}

static void
update (TnMessageArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *page = gtk_widget_get_parent (widget);
  const Entry *entry = find_top (self, FALSE);
  const Entry *dismissable = find_top (self, TRUE);
  g_autoptr (GtkWidget) focus = NULL;

  g_simple_action_set_enabled (self->dismiss_action,
                               dismissable != NULL && dismissable->message.dismiss_action != NULL);
  if (page != NULL && gtk_widget_get_focus_child (page) == widget)
    g_set_object (&focus, gtk_root_get_focus (gtk_widget_get_root (widget)));

  if (entry != NULL)
    show_entry (self, entry);
  else
    show_details (self, NULL);
  gtk_widget_set_visible (widget, entry != NULL);

  if (focus != NULL && !gtk_widget_get_mapped (focus))
    tn_focus_board (page);
}

/* Takes the entry, which may be NULL. */
static void
set_entry (TnMessageArea *self, TnTopic topic, Entry *entry)
{
  g_clear_pointer (&self->entries[topic], free_entry);
  self->entries[topic] = entry;
  update (self);
}

static void
wait_grew_long_cb (gpointer data)
{
  TnMessageArea *self = data;

  self->patience_source = 0;
  update (self);
  tn_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->sentences)));
}

static void
news_grew_old_cb (gpointer data)
{
  TnMessageArea *self = data;

  self->news_source = 0;
  set_entry (self, TN_TOPIC_NEWS, NULL);
}

static void
dismiss_news_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tn_message_area_hide (TN_MESSAGE_AREA (widget), TN_TOPIC_NEWS);
}

/* Left on the button, the focus would make Space open it again. */
static void
details_toggled_cb (TnMessageArea *self)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));

  if (page != NULL && !gtk_menu_button_get_active (self->details_button))
    tn_focus_after_menu (page);
}

static void
dismiss_cb (TnMessageArea *self)
{
  g_autofree char *action = g_strdup (find_top (self, TRUE)->message.dismiss_action);

  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

/* An area stays on its page for life. */
static void
parent_changed_cb (TnMessageArea *self)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autoptr (GSimpleActionGroup) actions = NULL;

  if (page == NULL)
    return;

  actions = g_simple_action_group_new ();
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->dismiss_action));
  gtk_widget_insert_action_group (page, "message", G_ACTION_GROUP (actions));
}

static TnMessageParts
get_parts (GtkWidget *widget)
{
  TnMessageArea *self = TN_MESSAGE_AREA (widget);

  return (TnMessageParts) { self->title, self->scroller, self->body, self->buttons, self->corner };
}

static GtkSizeRequestMode
tn_message_area_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tn_message_area_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  TnMessageParts parts = get_parts (widget);

  tn_message_layout_measure (&parts, orientation, for_size, minimum, natural);
}

static void
tn_message_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TnMessageParts parts = get_parts (widget);

  tn_message_layout_allocate (&parts, width, height);
}

static void
tn_message_area_dispose (GObject *object)
{
  TnMessageArea *self = TN_MESSAGE_AREA (object);

  g_clear_handle_id (&self->patience_source, g_source_remove);
  g_clear_handle_id (&self->news_source, g_source_remove);
  for (int topic = 0; topic < TN_N_TOPICS; topic++)
    g_clear_pointer (&self->entries[topic], free_entry);
  g_clear_object (&self->dismiss_action);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_MESSAGE_AREA);

  G_OBJECT_CLASS (tn_message_area_parent_class)->dispose (object);
}

static void
tn_message_area_class_init (TnMessageAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tn_message_area_dispose;
  widget_class->get_request_mode = tn_message_area_get_request_mode;
  widget_class->measure = tn_message_area_measure;
  widget_class->size_allocate = tn_message_area_size_allocate;

  gtk_widget_class_install_action (widget_class, "news.dismiss", NULL, dismiss_news_action);
  gtk_widget_class_set_css_name (widget_class, "message");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/widgets/tn-message-area.ui");
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, title);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, scroller);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, body);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, spinner);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, sentences);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, figures);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, buttons);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, corner);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, details_button);
  gtk_widget_class_bind_template_child (widget_class, TnMessageArea, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, details_toggled_cb);
}

static void
tn_message_area_init (TnMessageArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->dismiss_action = g_simple_action_new ("dismiss", NULL);
  g_simple_action_set_enabled (self->dismiss_action, FALSE);
  g_signal_connect_object (self->dismiss_action, "activate", G_CALLBACK (dismiss_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::parent", G_CALLBACK (parent_changed_cb), NULL);
}

static void
stop_timer (TnMessageArea *self, TnTopic topic)
{
  if (topic == TN_TOPIC_ADVICE)
    g_clear_handle_id (&self->patience_source, g_source_remove);
  else if (topic == TN_TOPIC_NEWS)
    g_clear_handle_id (&self->news_source, g_source_remove);
}

void
tn_message_area_show (TnMessageArea *self, TnTopic topic, const TnMessage *message)
{
  g_return_if_fail (TN_IS_MESSAGE_AREA (self));

  stop_timer (self, topic);

  /* News would cover the new message, so it goes. */
  if (self->entries[topic] == NULL) {
    stop_timer (self, TN_TOPIC_NEWS);
    g_clear_pointer (&self->entries[TN_TOPIC_NEWS], free_entry);
  }
  set_entry (self, topic, create_entry (message));
}

void
tn_message_area_show_wait (TnMessageArea *self, const char *text, const char *cancel_action)
{
  Entry *entry;

  g_return_if_fail (TN_IS_MESSAGE_AREA (self));

  if (self->entries[TN_TOPIC_ADVICE] == NULL || !self->entries[TN_TOPIC_ADVICE]->is_wait)
    self->patience_source = g_timeout_add_once (PATIENCE_MS, wait_grew_long_cb, self);

  entry = create_entry (&(TnMessage) {
      .text = text,
      .buttons = { { cancel_action != NULL ? _ ("Cancel") : NULL, cancel_action } },
      .dismiss_action = cancel_action,
  });
  entry->is_wait = TRUE;
  set_entry (self, TN_TOPIC_ADVICE, entry);
}

void
tn_message_area_show_news (TnMessageArea *self, TnTone tone, const char *text)
{
  tn_message_area_show (self, TN_TOPIC_NEWS,
                        &(TnMessage) { tone, .text = text, .dismiss_action = "news.dismiss" });
  self->news_source = g_timeout_add_once (NEWS_MS, news_grew_old_cb, self);
  tn_announce (GTK_WIDGET (self), text);
}

void
tn_message_area_hide (TnMessageArea *self, TnTopic topic)
{
  g_return_if_fail (TN_IS_MESSAGE_AREA (self));

  stop_timer (self, topic);
  if (self->entries[topic] != NULL)
    set_entry (self, topic, NULL);
}

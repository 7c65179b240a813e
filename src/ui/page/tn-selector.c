/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-selector.h"

#include <glib/gi18n.h>

#include "ui/page/tn-daily-labels.h"
#include "ui/widgets/tn-focus.h"

struct _TnSelector {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkWidget *small_print;
  GtkLabel *note;
  GtkLabel *badge;
  GQueue captions; /* Those that have yet to be put in the menu. */
};

G_DEFINE_FINAL_TYPE (TnSelector, tn_selector, ADW_TYPE_BIN)

enum {
  PROP_TITLE = 1,
  PROP_MENU_MODEL,
  N_PROPS
};

static void
tn_selector_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TnSelector *self = TN_SELECTOR (object);

  switch (id) {
  case PROP_TITLE:
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), g_value_get_string (value));
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    g_value_get_string (value), -1);
    break;
  case PROP_MENU_MODEL:
    gtk_menu_button_set_menu_model (self->button, g_value_get_object (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
tn_selector_finalize (GObject *object)
{
  g_queue_clear_full (&TN_SELECTOR (object)->captions, g_free);

  G_OBJECT_CLASS (tn_selector_parent_class)->finalize (object);
}

static void
tn_selector_class_init (TnSelectorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  object_class->set_property = tn_selector_set_property;
  object_class->finalize = tn_selector_finalize;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  props[PROP_MENU_MODEL] = g_param_spec_object ("menu-model", NULL, NULL, G_TYPE_MENU_MODEL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/page/tn-selector.ui");
  gtk_widget_class_bind_template_child (widget_class, TnSelector, button);
  gtk_widget_class_bind_template_child (widget_class, TnSelector, label);
  gtk_widget_class_bind_template_child (widget_class, TnSelector, small_print);
  gtk_widget_class_bind_template_child (widget_class, TnSelector, note);
  gtk_widget_class_bind_template_child (widget_class, TnSelector, badge);
}

/* A menu model has no such thing as a caption, so each is added to its item's widget. */
static void
add_captions (TnSelector *self, GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  /* A choice may not have its own role until it has been shown. */
  if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO) {
    g_autofree char *caption = g_queue_pop_head (&self->captions);
    GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "label", caption, "hexpand", TRUE, "xalign", 1.0, "margin-start", 18,
                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_set_css_classes (label, (const char *[]) { "dimmed", "caption", NULL });
    gtk_widget_set_parent (label, widget);
    g_signal_connect_swapped (widget, "destroy", G_CALLBACK (gtk_widget_unparent), label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption,
                                    -1);
    return;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && !g_queue_is_empty (&self->captions); child = gtk_widget_get_next_sibling (child))
    add_captions (self, child);
}

static void
menu_opening_cb (GtkMenuButton *button, gpointer self)
{
  if (!g_queue_is_empty (&TN_SELECTOR (self)->captions))
    add_captions (self, GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

/* Left on the button, the focus would make Space open the menu again. */
static void
menu_toggled_cb (TnSelector *self)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));

  if (page != NULL && !gtk_menu_button_get_active (self->button))
    tn_focus_after_menu (page);
}

static void
tn_selector_init (TnSelector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, menu_opening_cb, self, NULL);
  g_signal_connect_swapped (self->button, "notify::active", G_CALLBACK (menu_toggled_cb), self);
}

static void
describe (TnSelector *self)
{
  GtkLabel *const lines[] = { self->note, self->badge };
  g_autoptr (GString) description = g_string_new (gtk_label_get_text (self->label));

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (lines[i])))
      g_string_append_printf (description, "\n%s", gtk_label_get_text (lines[i]));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description->str, -1);
}

void
tn_selector_take_label (TnSelector *self, char *label)
{
  gtk_label_set_text (self->label, label);
  describe (self);
  g_free (label);
}

static void
set_small_print (TnSelector *self, GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text != NULL ? text : ""))
    return;

  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  gtk_widget_set_visible (self->small_print, gtk_widget_get_visible (GTK_WIDGET (self->note)) ||
                                                 gtk_widget_get_visible (GTK_WIDGET (self->badge)));
  describe (self);
}

void
tn_selector_set_note (TnSelector *self, const char *note)
{
  set_small_print (self, self->note, note);
}

void
tn_selector_set_badge (TnSelector *self, const char *badge)
{
  set_small_print (self, self->badge, badge);
}

void
tn_selector_show_daily (TnSelector *self, TnDay day)
{
  g_autofree char *date = tn_name_day_briefly (day);

  tn_selector_set_note (self, date);
  tn_selector_take_label (self, g_strdup (_ ("Daily")));
}

void
tn_selector_take_caption (TnSelector *self, char *caption)
{
  g_queue_push_tail (&self->captions, caption);
}

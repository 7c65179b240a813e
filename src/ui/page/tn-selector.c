/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/tn-selector.h"

#include "ui/page/tn-page.h"

struct _TnSelector {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkLabel *note;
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
tn_selector_class_init (TnSelectorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  object_class->set_property = tn_selector_set_property;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  props[PROP_MENU_MODEL] = g_param_spec_object ("menu-model", NULL, NULL, G_TYPE_MENU_MODEL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/page/tn-selector.ui");
  gtk_widget_class_bind_template_child (widget_class, TnSelector, button);
  gtk_widget_class_bind_template_child (widget_class, TnSelector, label);
  gtk_widget_class_bind_template_child (widget_class, TnSelector, note);
}

static void
tn_selector_init (TnSelector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->button, "notify::active", G_CALLBACK (tn_page_menu_toggled), NULL);
}

static void
describe (TnSelector *self)
{
  const char *note = gtk_label_get_text (self->note);
  g_autofree char *description =
      g_strjoin ("\n", gtk_label_get_text (self->label), *note != '\0' ? note : NULL, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
tn_selector_take_label (TnSelector *self, char *label)
{
  gtk_label_set_text (self->label, label);
  describe (self);
  g_free (label);
}

void
tn_selector_set_note (TnSelector *self, const char *note)
{
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  describe (self);
}

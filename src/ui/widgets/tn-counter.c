/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-counter.h"

#include <glib/gi18n.h>

#include "ui/widgets/tn-digits.h"
#include "ui/widgets/tn-drawing.h"
#include "ui/widgets/tn-format.h"
#include "ui/widgets/tn-theme.h"

#define FLOAT_MS 600
#define GAIN_TEXT_SIZE 15
#define GAIN_SPACING 6

struct _TnCounter {
  GtkWidget parent_instance;

  GtkLabel *caption;
  TnDigits *value;
  PangoLayout *gain;
  AdwAnimation *floating;
};

G_DEFINE_FINAL_TYPE (TnCounter, tn_counter, GTK_TYPE_WIDGET)

static void
floating_cb (double progress, gpointer data)
{
  gtk_widget_queue_draw (data);
}

static void
tn_counter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TnCounter *self = TN_COUNTER (widget);
  double progress = adw_animation_get_value (self->floating);
  graphene_point_t corner;
  GdkRGBA colour;
  int width;
  int height;

  GTK_WIDGET_CLASS (tn_counter_parent_class)->snapshot (widget, snapshot);
  if (adw_animation_get_state (self->floating) != ADW_ANIMATION_PLAYING)
    return;

  pango_layout_get_pixel_size (self->gain, &width, &height);
  corner.x = (float) (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
                          ? gtk_widget_get_width (widget) + GAIN_SPACING
                          : -width - GAIN_SPACING);
  corner.y = (float) ((gtk_widget_get_height (widget) - height) * (1 - progress));
  gtk_widget_get_color (widget, &colour);
  colour.alpha *= (float) (1 - progress * progress);

  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_append_layout (snapshot, self->gain, &colour);
}

static void
tn_counter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_text (TN_COUNTER (object)->caption, g_value_get_string (value));
}

static void
tn_counter_dispose (GObject *object)
{
  TnCounter *self = TN_COUNTER (object);

  g_clear_object (&self->floating);
  g_clear_object (&self->gain);
  gtk_widget_dispose_template (GTK_WIDGET (self), TN_TYPE_COUNTER);

  G_OBJECT_CLASS (tn_counter_parent_class)->dispose (object);
}

static void
tn_counter_class_init (TnCounterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tn_counter_set_property;
  object_class->dispose = tn_counter_dispose;
  widget_class->snapshot = tn_counter_snapshot;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("caption", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "counter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
  g_type_ensure (TN_TYPE_DIGITS);
  gtk_widget_class_set_template_from_resource (widget_class, "/tilenook/widgets/tn-counter.ui");
  gtk_widget_class_bind_template_child (widget_class, TnCounter, caption);
  gtk_widget_class_bind_template_child (widget_class, TnCounter, value);
}

static void
tn_counter_init (TnCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->floating = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FLOAT_MS,
                                            adw_callback_animation_target_new (floating_cb, self, NULL));
}

void
tn_counter_take_value (TnCounter *self, char *value)
{
  g_autofree char *text = value;
  g_autofree char *name = NULL;

  if (!tn_digits_set_text (self->value, text))
    return;

  /* Translators: a counter's caption and figure, for screen readers, as in “Score: 128”. */
  name = g_strdup_printf (C_ ("counter", "%s: %s"), gtk_label_get_text (self->caption), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
tn_counter_set_celebrating (TnCounter *self, gboolean celebrating)
{
  if (celebrating)
    gtk_widget_add_css_class (GTK_WIDGET (self), "record");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "record");
}

void
tn_counter_float_gain (TnCounter *self, gint64 gain)
{
  g_autofree char *points = tn_format_number (gain);
  g_autofree char *text = g_strconcat ("+", points, NULL);

  if (!tn_theme_allows_motion (GTK_WIDGET (self)))
    return;

  g_clear_object (&self->gain);
  self->gain = tn_create_board_text (GTK_WIDGET (self), text, GAIN_TEXT_SIZE);
  adw_animation_play (self->floating);
}

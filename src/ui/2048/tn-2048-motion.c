/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/2048/tn-2048-motion.h"

#include <math.h>

#include "ui/widgets/tn-drawing.h"

#define SLIDE_MS 100
#define SETTLE_MS 130
#define SWELL 0.16

guint
tn_2048_motion_get_duration (const Tn2048Step *step)
{
  return step->kind == TN_2048_STEP_UNDO ? SLIDE_MS : SLIDE_MS + SETTLE_MS;
}

static int
pose_sliding (const Tn2048Step *step, double time_ms, TnTilePose *poses)
{
  double progress = adw_easing_ease (ADW_EASE_OUT_QUAD, tn_progress (time_ms, 0, SLIDE_MS));
  gboolean backwards = step->kind == TN_2048_STEP_UNDO;
  Tn2048Spawn spawn = step->move.spawn;
  int n_poses = 0;

  if (backwards)
    poses[n_poses++] = (TnTilePose) { spawn.exponent, spawn.cell, spawn.cell, 0, 1 - progress };

  for (int i = 0; i < step->slide.n_paths; i++) {
    Tn2048Path path = step->slide.paths[i];

    poses[n_poses++] =
        (TnTilePose) { path.exponent, path.from, path.to, backwards ? 1 - progress : progress, 1 };
  }

  return n_poses;
}

static double
get_settling_scale (const Tn2048Step *step, int cell, double time_ms)
{
  double progress = tn_progress (time_ms, SLIDE_MS, SETTLE_MS);

  if (cell == step->move.spawn.cell)
    return adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);

  for (int i = 0; i < step->slide.n_paths; i++)
    if (step->slide.paths[i].merged && step->slide.paths[i].to == cell)
      return 1 + SWELL * sin (G_PI * progress);

  return 1;
}

int
tn_2048_motion_get_poses (const Tn2048Grid *grid,
                          const Tn2048Step *step,
                          double time_ms,
                          TnTilePose poses[TN_MAX_POSES])
{
  int n_poses = 0;

  if (step != NULL && time_ms >= tn_2048_motion_get_duration (step))
    step = NULL;
  if (step != NULL && time_ms < SLIDE_MS)
    return pose_sliding (step, time_ms, poses);

  for (int cell = 0; cell < tn_2048_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != 0)
      poses[n_poses++] = (TnTilePose) { grid->cells[cell], cell, cell, 0,
                                        step != NULL ? get_settling_scale (step, cell, time_ms) : 1 };

  return n_poses;
}

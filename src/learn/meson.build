learn_deps = [play_dep]

learn_lib = static_library('learn',
  files(
    '2048/tn-2048-drill.c',
    '2048/tn-2048-exercise.c',
    '2048/tn-2048-lessons.c',
    'mines/tn-mines-dealer.c',
    'mines/tn-mines-drill.c',
    'mines/tn-mines-drill-stages.c',
    'mines/tn-mines-lessons.c',
    'mines/tn-small-game.c',
    'tn-daily.c',
    'tn-daily-accuracy.c',
    'tn-daily-board.c',
    'mistakes/tn-2048-mistakes.c',
    'mistakes/tn-mines-mistakes.c',
    'mistakes/tn-mistakes.c',
    'mistakes/tn-puzzle-box.c',
    'mistakes/tn-puzzle.c',
    'mistakes/tn-review-log.c',
    'mistakes/tn-review-queue.c',
    'mistakes/tn-schedule.c',
    'mistakes/tn-weak-spots.c',
    'tn-drill.c',
    'tn-learner.c',
    'tn-exercise.c',
    'tn-lesson.c',
  ),
  include_directories: src_include,
  dependencies: learn_deps,
)

learn_dep = declare_dependency(link_with: learn_lib, include_directories: src_include, dependencies: learn_deps)

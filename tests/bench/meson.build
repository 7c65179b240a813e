timed_app = executable('timed-app', 'timed-app.c', dependencies: ui_dep)

bench_dep = declare_dependency(
  link_with: static_library('bench', 'tn-bench.c', dependencies: core_dep),
  dependencies: core_dep,
)

# TMPDIR puts the databases on the disk of the build, as /tmp is often in memory.
bench_store = executable('bench-store', 'bench-store.c', dependencies: [bench_dep, support_dep, play_dep])
benchmark('store', bench_store, env: {'TMPDIR': meson.current_build_dir()}, timeout: 600, verbose: true)

bench_daily = executable('bench-daily', 'bench-daily.c', dependencies: [bench_dep, support_dep, learn_dep])
benchmark('daily', bench_daily, depends: compiled_schema, env: unit_env, timeout: 600, verbose: true)
bench_learner = executable('bench-learner', 'bench-learner.c', dependencies: [bench_dep, support_dep, learn_dep])
benchmark('learner', bench_learner,
  depends: compiled_schema,
  env: {'GSETTINGS_SCHEMA_DIR': schema_dir, 'TMPDIR': meson.current_build_dir()},
  timeout: 600,
  verbose: true,
)

timed_dialogs = executable('timed-dialogs', 'timed-dialogs.c', dependencies: [bench_dep, support_dep, ui_dep])

# The engines. Some of these run for an hour, and take a smaller amount of work as an argument.
engine_benchmarks = [
  '2048-lessons',
  '2048-sizes',
  '2048',
  'drills',
  'exact',
  'hints',
  'no-guess',
  'reasons',
  'review',
  'turning-point',
  'wins',
]
foreach name : engine_benchmarks
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: [bench_dep, support_dep, learn_dep]),
    timeout: 0,
    verbose: true,
  )
endforeach

python = find_program('python3', required: false)
if not python.found()
  subdir_done()
endif

foreach name : ['launch', 'history_launch', 'large_board', 'frames', 'memory', 'statistics', 'wakeups']
  benchmark(name, python,
    args: [files('bench_' + name + '.py'), meson.project_build_root()],
    depends: [compiled_schema, tilenook, tilenook_cli, timed_app, timed_dialogs, bench_store],
    env: {'PYTHONPATH': meson.project_source_root() / 'tests' / 'desktop', 'PYTHONDONTWRITEBYTECODE': '1'},
    timeout: 600,
    verbose: true,
  )
endforeach

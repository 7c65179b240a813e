timed_app = executable('timed-app', 'timed-app.c', dependencies: ui_dep)

python = find_program('python3', required: false)
if not python.found()
  subdir_done()
endif

foreach name : ['launch', 'large_board', 'frames', 'memory', 'wakeups']
  benchmark(name, python,
    args: [files('bench_' + name + '.py'), meson.project_build_root()],
    depends: [compiled_schema, tilenook, tilenook_cli, timed_app],
    env: {'PYTHONPATH': meson.project_source_root() / 'tests' / 'desktop', 'PYTHONDONTWRITEBYTECODE': '1'},
    timeout: 600,
    verbose: true,
  )
endforeach

core_deps = [glib_dep, gio_dep, math_dep]

core_lib = static_library('core',
  files(
    'tn-clock.c',
    'tn-day.c',
    'tn-error.c',
    'tn-file.c',
    'tn-game.c',
    'tn-playhead.c',
    'tn-program.c',
    'tn-random.c',
    'tn-text.c',
  ),
  include_directories: src_include,
  dependencies: core_deps,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: src_include, dependencies: core_deps)

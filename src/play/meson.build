play_deps = [history_dep]

play_lib = static_library('play',
  files(
    'tn-2048-practice.c',
    'tn-2048-session.c',
    'tn-fair-play.c',
    'tn-mines-session.c',
    'tn-session.c',
    'tn-settings.c',
  ),
  include_directories: src_include,
  dependencies: play_deps,
)

play_dep = declare_dependency(link_with: play_lib, include_directories: src_include, dependencies: play_deps)

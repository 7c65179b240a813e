store_deps = [formats_dep, mines_dep, tiles_dep, sqlite_dep]

store_lib = static_library('store',
  files(
    'tn-2048-codec.c',
    'tn-calendar.c',
    'tn-codec.c',
    'tn-daily-result.c',
    'tn-database-games.c',
    'tn-database.c',
    'tn-mines-codec.c',
    'tn-progress-table.c',
    'tn-repair.c',
    'tn-saver.c',
    'tn-schema.c',
    'tn-store.c',
    'tn-summary.c',
    'tn-supervisor.c',
  ),
  include_directories: src_include,
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, include_directories: src_include, dependencies: store_deps)

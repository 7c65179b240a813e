history_deps = [store_dep]

history_lib = static_library('history',
  files(
    'tn-analysis.c',
    'tn-csv.c',
    'tn-game-list.c',
    'tn-gnome-import.c',
    'tn-history-reader.c',
    'tn-history.c',
    'tn-import-list.c',
    'tn-import-search.c',
    'tn-importer.c',
    'tn-splits.c',
    'tn-statistics.c',
  ),
  include_directories: src_include,
  dependencies: history_deps,
)

history_dep = declare_dependency(link_with: history_lib, include_directories: src_include, dependencies: history_deps)

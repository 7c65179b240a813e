tiles_deps = [core_dep, gio_dep]

network_resources = gnome.compile_resources('tn-network-resources', 'advisor/tn-network.gresource.xml',
  source_dir: 'advisor',
  c_name: 'tn_network',
)

tiles_lib = static_library('2048',
  network_resources,
  files(
    'tn-2048-checkpoints.c',
    'tn-2048-coach.c',
    'tn-2048-game.c',
    'tn-2048-grid.c',
    'tn-2048-milestones.c',
    'tn-2048-record.c',
    'tn-2048-text.c',
    'tn-2048-timeline.c',
    'advisor/tn-2048-advisor.c',
    'advisor/tn-bitboard.c',
    'advisor/tn-fast-search.c',
    'advisor/tn-general-search.c',
    'advisor/tn-network-search.c',
    'advisor/tn-network.c',
    'advisor/tn-wide-board.c',
    'exact/tn-exact-cache.c',
    'exact/tn-exact-rules.c',
    'exact/tn-exact-solver.c',
    'exact/tn-exact-table.c',
    'explain/tn-2048-ending.c',
    'explain/tn-2048-facts.c',
    'explain/tn-2048-home.c',
    'explain/tn-2048-reason.c',
    'explain/tn-2048-review.c',
    'explain/tn-2048-sentences.c',
    'explain/tn-corner-player.c',
  ),
  include_directories: src_include,
  dependencies: tiles_deps,
)

tiles_dep = declare_dependency(link_with: tiles_lib, include_directories: src_include, dependencies: tiles_deps)

executable('train-network', 'advisor/train-network.c', dependencies: tiles_dep)

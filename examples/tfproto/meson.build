tfproto = executable(
  'tfproto',
  'document.cpp',
  'files.cpp',
  'hex.cpp',
  'main.cpp',
  'pasted.cpp',
  'run.cpp',
  dependencies: [protolens_dep, dependency('CLI11', version: '>=2.3', include_type: 'system')],
)

test(
  'tfproto',
  files('../../tests/overrides/tfproto.sh'),
  args: [tfproto, meson.project_source_root(), cpp.cmd_array()],
  suite: 'tfproto',
  timeout: 120,
)

examples_include = include_directories('.')

if get_option('tfproto')
  subdir('tfproto')
endif

session_config = executable('session_config', 'session_config.cpp', dependencies: protolens_dep)
layered_settings = executable('layered_settings', 'layered_settings.cpp', dependencies: protolens_dep)
trace_report = executable('trace_report', 'trace_report.cpp', dependencies: protolens_dep)
mapped_trace = executable('mapped_trace', 'mapped_trace.cpp', dependencies: protolens_dep)
clear_devices = executable('clear_devices', 'clear_devices.cpp', dependencies: protolens_dep)

test('session_config', session_config, suite: 'examples')
test('layered_settings', layered_settings, suite: 'examples')

saved_model_signatures = executable(
  'saved_model_signatures',
  'saved_model_signatures.cpp',
  dependencies: protolens_dep,
)
test(
  'saved_model_signatures',
  find_program('../tests/message/check_saved_model_signatures.sh'),
  args: saved_model_signatures,
  suite: 'examples',
)

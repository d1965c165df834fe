foreach topic : ['messages', 'optics']
  test(
    'compile errors of ' + topic,
    find_program('check.sh'),
    args: [
      files(topic + '.cpp'),
      cpp.cmd_array(),
      protolens_flags,
      '-I' + meson.project_source_root() / 'tests',
    ],
    timeout: 600,
  )
endforeach

# From version 14, GCC quotes the source of every frame before it gives the message.
quotes_frames = cpp.get_id() == 'gcc' and cpp.version().version_compare('>=14')

foreach topic : ['messages', 'on_bytes', 'optics']
  test(
    'compile errors of ' + topic,
    find_program('check.sh'),
    args: [
      files(topic + '.cpp'),
      cpp.cmd_array(),
      protolens_flags,
      quotes_frames ? ['-fno-diagnostics-show-caret'] : [],
    ],
    timeout: 600,
  )
endforeach

test(
  'message',
  executable(
    'message_test',
    'carriers_test.cpp',
    'declarations_test.cpp',
    'functions_test.cpp',
    'holders_test.cpp',
    dependencies: test_deps,
  ),
)

test('descriptor', executable('descriptor_test', 'descriptor_test.cpp', dependencies: test_deps))

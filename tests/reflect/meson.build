test('reflect', executable('reflect_test', 'members_test.cpp', dependencies: test_deps))

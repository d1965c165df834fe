# With neither exceptions nor run-time type information.
be_a_guest "$CXX" -std=c++20 -fno-exceptions -fno-rtti

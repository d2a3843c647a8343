#include "tests/samples/tracer/pretend.cu" // NOLINT(bugprone-suspicious-include): the tests also build it as a user's file

#include "tests/support/test_program.h"

int main(int argc, char** argv)
{
    return warpdesk::test::runTestProgram(argc, argv);
}

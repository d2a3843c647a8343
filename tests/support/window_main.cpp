#include "tests/support/test_program.h"
#include "ui/application.h"

int main(int argc, char** argv)
{
    return warpdesk::test::runTestProgram(argc, argv, warpdesk::setUpApplication);
}

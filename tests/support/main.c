// Runs every test that the program defines, or those whose names match its argument.
#include "support/check.h"

enum {
    MOST_TESTS = 256
};

// Filled before main begins, by the constructors that TEST defines.
static struct CMUnitTest tests[MOST_TESTS];
static size_t test_count;

void add_test(struct CMUnitTest test)
{
    if (test_count == MOST_TESTS) {
        abort();
    }
    tests[test_count++] = test;
}

int main(int argc, char **argv)
{
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    return test_count == 0 || _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}

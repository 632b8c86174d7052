#include "support/example.h"

#include "support/check.h"

#include <string.h>

static struct setup setup_for(const struct example *example)
{
    return (struct setup){
        .arguments = example->arguments, .input = example->input, .input_size = example->size};
}

static void expect_same_when_read_as(struct setup setup, struct result whole)
{
    const struct result split = run_program(setup);

    EXPECT(results_equal(split, whole));
    result_free(split);
}

void try_example(const struct example *example)
{
    struct setup setup = setup_for(example);
    const struct result whole = run_program(setup);

    for (setup.first_read = 1; setup.first_read < example->size; setup.first_read++) {
        setup.regular = setup.first_read % 2 == 0;
        expect_same_when_read_as(setup, whole);
    }
    setup.each_read = 1;
    expect_same_when_read_as(setup, whole);
    if (strstr(example->arguments, LINES) == NULL && strstr(example->arguments, CSV) == NULL) {
        EXPECT(strchr(whole.err, '\n') == strrchr(whole.err, '\n'));
        EXPECT(whole.status == 0 || whole.out_before_err == strlen(whole.out));
    }
    EXPECT(result_is(whole, example->status, example->out, example->err));
    conclude(example->name);
}
